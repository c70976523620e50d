// The page's whole state: read-only signals and named actions. docs/architecture.md says who owns what.
import { linkedLanguage } from '../../../common/links/link';
import { createComparison } from './comparison';
import { createEditor } from './editor';
import { createFiles } from './files';
import { createHand } from './hand';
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
  /** The problem whose own page this is. */
  problem?: string | undefined;
}

export type Page = Awaited<ReturnType<typeof createPage>>;

export async function createPage({ storage, history, clock, device, engine, problem }: World) {
  const store = createStore(storage);
  const [settings] = await Promise.all([createSettings(store, device, linkedLanguage(history.fragment())), engine]);

  const { screen, inputs } = createInputs(store, problem);
  const tracks = createTracks(screen, settings);
  const player = createPlayer(screen, tracks, clock);
  const editor = createEditor(screen, inputs, tracks);
  const comparison = createComparison(screen, inputs, player, settings);
  const navigation = createNavigation({ history, settings, screen, inputs, tracks, player, comparison });
  const hand = createHand({ clock, settings, screen, tracks, player, editor, navigation });
  const files = createFiles(screen, inputs, navigation);
  inputs.onNewInput(() => {
    if (navigation.activity.value === 'watch' && !settings.reducedMotion.value) player.play();
  });
  await navigation.start();

  return { store, settings, screen, inputs, tracks, player, editor, hand, comparison, navigation, files };
}
