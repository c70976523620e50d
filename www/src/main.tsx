import './styles/index.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { loadEngine } from '../../common/engine';
import { createPage } from './state/page';
import { browserWorld } from './ui/browser';
import { guardDoubleClicks } from './ui/common/double-clicks';
import { releaseFocusAfterClicks } from './ui/common/keys';
import { PageContext } from './ui/context';
import { watchForEngineFaults } from './ui/faults';
import { followForgetting } from './ui/forgetting';
import { workOffline } from './ui/updates';
import { App } from './views/App';

async function start(): Promise<void> {
  followForgetting();
  const page = await createPage({ ...browserWorld(), engine: loadEngine() });
  effect(() => {
    document.documentElement.lang = page.settings.language.value;
    document.documentElement.dataset.theme = page.settings.isDark.value ? 'dark' : 'light';
    const words = page.settings.words.value;
    const { id, kind } = page.screen.problem.value;
    document.title = `${id} ${words[kind].title} · ${words.common.name}`;
  });
  watchForEngineFaults();
  releaseFocusAfterClicks();
  guardDoubleClicks();
  document.getElementById('static-page')?.remove();
  render(
    <PageContext.Provider value={page}>
      <App />
    </PageContext.Provider>,
    document.body,
  );
  if (import.meta.env.PROD && !ONE_FILE) workOffline();
}

// index.html has checked the browser, and holds the words for a failed start: no catalogue may have arrived.
if (!document.querySelector('.apology:not([hidden])')) {
  start().catch((error) => {
    document.getElementById('cannot-start')?.removeAttribute('hidden');
    throw error;
  });
}
