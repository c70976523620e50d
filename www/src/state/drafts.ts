// Each problem's draft, and the inputs that Undo goes back to.
import { signal } from '@preact/signals';
import type { Recipe } from '../engine';
import { type Draft, textOf } from '../links/page-state';
import { TAB_ORDER, type Tab } from '../problems';
import { load, save } from './storage';

export interface Source {
  text: string;
  /** Where the text was made from a seed and has not been changed since. */
  recipe?: Recipe;
  fileName?: string;
}

export interface Entry {
  tab: Tab;
  source: Source;
}

/** Browsers give a site about five million characters, which three drafts and Undo have to share. */
const LONGEST_DRAFT = 1_000_000;
const STORED_UNDO = { entries: 30, characters: 500_000 };
const REMEMBERED_UNDO = { entries: 200, characters: 50_000_000 };

export const draftOf = ({ text, recipe }: Source): Draft => (recipe ? { recipe } : { text });

export function sourceOf(draft: Draft | undefined): Source | undefined {
  if (!draft || typeof draft !== 'object') return undefined;
  const text = textOf(draft);
  return typeof text === 'string' ? { ...draft, text } : undefined;
}

/** Drafts that storage refused, so that they at least outlive a change of tab. */
const unsaved = new Map<Tab, Source>();

export const loadDraft = (tab: Tab) => unsaved.get(tab) ?? sourceOf(load(`draft:${tab}`));

export function saveDraft(tab: Tab, source: Source): boolean {
  const saved = (!!source.recipe || source.text.length <= LONGEST_DRAFT) && save(`draft:${tab}`, draftOf(source));
  if (saved) unsaved.delete(tab);
  else unsaved.set(tab, source);
  return saved;
}

export const undoable = signal<Entry[]>([]);
export const redoable = signal<Entry[]>([]);

function newest(entries: Entry[], limit: typeof STORED_UNDO): Entry[] {
  let room = limit.characters;
  const fits = ({ source }: Entry) => {
    if (source.text.length > room) return false;
    room -= source.text.length;
    return true;
  };
  return entries.toReversed().filter(fits).slice(0, limit.entries).reverse();
}

export function setUndoable(entries: Entry[]): void {
  undoable.value = newest(entries, REMEMBERED_UNDO);
  save(
    'undo',
    newest(entries, STORED_UNDO).map(({ tab, source }) => ({ tab, draft: draftOf(source) })),
  );
}

export function restoreUndoable(): void {
  const found = load<{ tab?: Tab; draft?: Draft }[]>('undo');
  undoable.value = (Array.isArray(found) ? found : []).flatMap((entry) => {
    const [tab, source] = [TAB_ORDER.find((known) => known === entry?.tab), sourceOf(entry?.draft)];
    return tab && source ? [{ tab, source }] : [];
  });
}

export function remember(tab: Tab, source: Source | undefined): void {
  if (!source?.text.trim()) return;
  setUndoable([...undoable.value.filter((entry) => entry.source.text !== source.text), { tab, source }]);
}
