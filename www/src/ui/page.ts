// The one page of this tab. A component reads its signals, and is drawn again when they change.
import { said, type Wording } from '../lessons/lesson';
import { createPage, type Page, type World } from '../state/page';
import type { Language } from '../words';

// These are set once, before anything is drawn or any view's code is fetched.
export let page: Page;
export let settings: Page['settings'];
export let screen: Page['screen'];
export let inputs: Page['inputs'];
export let tracks: Page['tracks'];
export let player: Page['player'];
export let editor: Page['editor'];
export let comparison: Page['comparison'];
export let navigation: Page['navigation'];

export async function openPage(world: World): Promise<void> {
  page = await createPage(world);
  ({ settings, screen, inputs, tracks, player, editor, comparison, navigation } = page);
}

/** The first view's words, in the language that is spoken now. */
export const pageWords = () => settings.words.value;
export const common = () => pageWords().common;

/** The same for the words that came with a view. */
export const inLanguage = <T>(catalogue: Record<Language, T>): T => catalogue[settings.language.value];

export const spoken = (wording: Wording) => said(wording, settings.language.value);
