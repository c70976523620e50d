import { effect } from '@preact/signals';
import { render } from 'preact';
import { loadEngine } from './engine';
import { closeEditorWhenLeft } from './state/editing';
import { followLocation } from './state/navigation';
import { rewindOnNewRun } from './state/playback';
import { isDark, language, words } from './state/settings';
import { workOffline } from './state/updates';
import { App } from './views/App';
import './styles/index.css';

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme = isDark.value ? 'dark' : 'light';
  document.title = words.value.page.name;
});

async function start(): Promise<void> {
  await loadEngine();
  rewindOnNewRun();
  closeEditorWhenLeft();
  await followLocation();
  render(<App />, document.body);
  if (import.meta.env.PROD && !ONE_FILE) workOffline();
}

start().catch((error) => {
  document.body.textContent = words.value.page.cannotStart;
  throw error;
});
