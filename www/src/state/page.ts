// The page's whole state: read-only signals and named actions. docs/architecture.md says who owns what.
import { linkedLanguage } from '../../../checker/links/link';
import { createComparison } from './comparison';
import { createEditor } from './editor';
import { createFiles } from './files';
import { createInputs } from './inputs';
import { createNavigation } from './navigation';
import { createPlayer } from './player';
import type { Clock, Device, PageHistory, PageStorage } from './ports';
import { createSettings } from './settings';
import { createStore } from './store';
import { createTracks } from './tracks';

export interface World {
  storage: PageStorage;
  history: PageHistory;
  clock: Clock;
  device: Device;
  /** Settles once the engine can be called. The words load meanwhile. */
  engine?: Promise<unknown>;
}

export type Page = Awaited<ReturnType<typeof createPage>>;

export async function createPage({ storage, history, clock, device, engine }: World) {
  const store = createStore(storage);
  const [settings] = await Promise.all([createSettings(store, device, linkedLanguage(history.fragment())), engine]);

  const { screen, inputs } = createInputs(store);
  const tracks = createTracks(screen, settings);
  const player = createPlayer(screen, tracks, clock);
  const editor = createEditor(screen, inputs, tracks, player);
  const comparison = createComparison(screen, inputs, player, settings);
  const navigation = createNavigation({ history, settings, screen, inputs, tracks, comparison });
  const files = createFiles(screen, inputs, navigation);
  await navigation.follow();

  const isFirstVisit = inputs.isUntouched.value && navigation.view.value === 'watch' && !hasTarget(history.fragment());
  if (isFirstVisit && !settings.reducedMotion.value) player.play();

  return { store, settings, screen, inputs, tracks, player, editor, comparison, navigation, files };
}

/** An address that only picks a language is still a plain visit. */
const hasTarget = (fragment: string) => !/^(#(lang=\w*)?)?$/.test(fragment);
