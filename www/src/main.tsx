import './styles/index.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { loadEngine } from '../../common/engine';
import { browserWorld } from './ui/browser';
import { guardDoubleClicks } from './ui/common/double-clicks';
import { releaseFocusAfterClicks } from './ui/common/keys';
import { watchForEngineFaults } from './ui/faults';
import { followForgetting } from './ui/forgetting';
import { openPage, screen, settings } from './ui/page';
import { followUnfolding } from './ui/stage/unfolding';
import { workOffline } from './ui/updates';
import { App } from './views/App';

async function start(): Promise<void> {
  followForgetting();
  await openPage({ ...browserWorld(), engine: loadEngine() });
  effect(() => {
    document.documentElement.lang = settings.language.value;
    document.documentElement.dataset.theme = settings.isDark.value ? 'dark' : 'light';
    const words = settings.words.value;
    const { id, kind } = screen.problem.value;
    document.title = `${id} ${words[kind].title} · ${words.common.name}`;
  });
  watchForEngineFaults();
  followUnfolding();
  releaseFocusAfterClicks();
  guardDoubleClicks();
  document.getElementById('static-page')?.remove();
  render(<App />, document.body);
  if (import.meta.env.PROD && !ONE_FILE) workOffline();
}

// index.html has checked the browser, and holds the words for a failed start: no catalogue may have arrived.
if (!document.querySelector('.apology:not([hidden])')) {
  start().catch((error) => {
    document.getElementById('cannot-start')?.removeAttribute('hidden');
    throw error;
  });
}
