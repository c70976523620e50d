// The browser, as the page's state needs it.
import { signal } from '@preact/signals';
import type { World } from '../state/page';
import type { StorageArea } from '../state/ports';
import { browserHistory } from './history';

/** Where storage is forbidden, even naming it throws, so it is looked up at each use. */
const areaOf = (name: 'localStorage' | 'sessionStorage'): StorageArea => ({
  getItem: (key) => window[name].getItem(key),
  setItem: (key, value) => window[name].setItem(key, value),
  removeItem: (key) => window[name].removeItem(key),
});

export function mediaSignal(query: string) {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => {
    matches.value = media.matches;
  });
  return matches;
}

export const browserWorld = (): World => ({
  storage: { browser: areaOf('localStorage'), tab: areaOf('sessionStorage') },
  history: browserHistory(),
  problem: document.documentElement.dataset.problem,
  clock: { now: () => performance.now(), nextFrame: (listener) => requestAnimationFrame(listener) },
  device: {
    languages: navigator.languages,
    prefersDark: mediaSignal('(prefers-color-scheme: dark)'),
    reducedMotion: mediaSignal('(prefers-reduced-motion: reduce)'),
  },
});
