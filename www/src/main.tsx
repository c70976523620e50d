import './styles/index.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { loadEngine } from '../../checker/engine';
import { createPage } from './state/page';
import { browserWorld } from './ui/browser';
import { releaseFocusAfterClicks } from './ui/common/keys';
import { PageContext } from './ui/context';
import { workOffline } from './ui/updates';
import { App } from './views/App';

async function start(): Promise<void> {
  const page = await createPage({ ...browserWorld(), engine: loadEngine() });
  effect(() => {
    document.documentElement.lang = page.settings.language.value;
    document.documentElement.dataset.theme = page.settings.isDark.value ? 'dark' : 'light';
    document.title = page.settings.words.value.common.name;
  });
  releaseFocusAfterClicks();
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
