// The page's whole state: read-only signals and named actions. docs/architecture.md says who owns what.
import { linkedLanguage } from '../../../common/links/link';
import { createComparison } from './comparison';
import { createEditor } from './editor';
import { createFiles } from './files';
import { createHand } from './hand';
import { createInputs, type Inputs } from './inputs';
import { createNavigation } from './navigation';
import { createPlayer, type Player } from './player';
import type { Clock, Device, PageHistory, PageStorage } from './ports';
import type { Screen } from './screen';
import { createSettings, type Settings } from './settings';
import { createStore } from './store';
import { createTracks, type Tracks } from './tracks';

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

/** The parts that are made early, for the later ones to build on. */
export interface Parts {
  clock: Clock;
  history: PageHistory;
  settings: Settings;
  screen: Screen;
  inputs: Inputs;
  tracks: Tracks;
  player: Player;
}

export type Page = Awaited<ReturnType<typeof createPage>>;

export async function createPage({ storage, history, clock, device, engine, problem }: World) {
  const store = createStore(storage);
  const [settings] = await Promise.all([createSettings(store, device, linkedLanguage(history.fragment())), engine]);

  const { screen, inputs } = createInputs(store, problem);
  const tracks = createTracks(screen, settings);
  const player = createPlayer(screen, tracks, clock);
  const parts = { clock, history, settings, screen, inputs, tracks, player };
  const editor = createEditor(parts);
  const comparison = createComparison(parts);
  const navigation = createNavigation(parts, comparison);
  const hand = createHand(parts, editor, navigation);
  const files = createFiles(parts, navigation);

  inputs.onNewInput(() => {
    if (navigation.activity.value === 'watch' && !settings.reducedMotion.value) player.play();
  });
  await navigation.start();

  return { store, settings, screen, inputs, tracks, player, editor, hand, comparison, navigation, files };
}
