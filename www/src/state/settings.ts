import { computed, signal } from '@preact/signals';
import { FACES, type Face } from '../engine';
import { CATALOGUES, type Language } from '../words';
import { stored } from './storage';

function mediaMatches(query: string) {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => {
    matches.value = media.matches;
  });
  return matches;
}

export const reducedMotion = mediaMatches('(prefers-reduced-motion: reduce)');

const prefersDark = mediaMatches('(prefers-color-scheme: dark)');
export const chosenTheme = stored<'light' | 'dark' | null>(
  'theme',
  null,
  (theme) => theme === 'light' || theme === 'dark',
);
export const isDark = computed(() => (chosenTheme.value ? chosenTheme.value === 'dark' : prefersDark.value));

const chosenLanguage = stored<Language | null>('language', null, (language) => language === 'ko' || language === 'en');
const browserLanguage = navigator.languages.find((tag) => /^(ko|en)\b/.test(tag))?.startsWith('ko') ? 'ko' : 'en';
/** A link's language holds for the visit, and does not replace the user's own choice. */
export const linkLanguage = signal<Language | undefined>(undefined);
export const language = computed<Language>(() => linkLanguage.value ?? chosenLanguage.value ?? browserLanguage);
export const words = computed(() => CATALOGUES[language.value]);

export function switchLanguage(): void {
  chosenLanguage.value = language.value === 'ko' ? 'en' : 'ko';
  linkLanguage.value = undefined;
}

/** The face that each slot of the learner's array holds. It starts as 23288 numbers them. */
export const faceOrder = stored<readonly Face[]>(
  'face-order',
  ['top', 'north', 'east', 'west', 'south', 'bottom'],
  (order) => Array.isArray(order) && order.length === FACES.length && FACES.every((face) => order.includes(face)),
);
export const firstSlot = stored<number>('first-slot', 0, (slot) => slot === 0 || slot === 1);

export const slotOf = (face: Face) => faceOrder.value.indexOf(face) + firstSlot.value;
