// The current input, its run, and every way in which it gets replaced.
import { batch, computed, signal } from '@preact/signals';
import { type Outcome, type Problem, read } from '../engine';
import type { LinkFault } from '../links/link';
import { TAB_ORDER, TABS, type Tab, tabOf } from '../problems';
import {
  type Entry,
  loadDraft,
  redoable,
  remember,
  restoreUndoable,
  type Source,
  saveDraft,
  setUndoable,
  undoable,
} from './drafts';
import { stored } from './storage';

export const tab = stored<Tab>('tab', '14499', (found) => TAB_ORDER.includes(found));
export const traits = computed(() => TABS[tab.value]);
export const source = signal<Source>({ text: '' });
/** Which of several cases in the text, from 0. */
export const pick = signal(0);
/** Why a link or file was not opened. The text stays as it was. */
export const refusal = signal<LinkFault | 'fileTooLarge' | 'unreadableFile' | undefined>(undefined);
/** A file or link is on its way in. */
export const busy = signal(false);
/** An input from a link replaces no draft until it is changed. */
export const fromLink = signal(false);
export const isSaved = signal(true);

let previous: Outcome | undefined;
export const outcome = computed(() => {
  previous?.run?.free();
  previous = undefined;
  previous = read(source.value.text, pick.value);
  return previous;
});

export const run = computed(() => (refusal.value ? undefined : outcome.value.run));
export const summary = computed(() => run.value?.summary());
export const problem = computed<Problem>(() => summary.value?.problem ?? tab.value);

function show(next: Source, picked: number, linked: boolean): void {
  const continued = fromLink.value ? undefined : tab.value;
  batch(() => {
    [source.value, pick.value, refusal.value, fromLink.value] = [next, picked, undefined, linked];
    if (!linked && outcome.value.error && picked > 0) pick.value = 0;
    tab.value = tabOf(problem.value);
    isSaved.value = true;
    if (linked) return;
    const replaced = tab.value === continued ? undefined : loadDraft(tab.value);
    if (replaced?.text !== next.text) remember(tab.value, replaced);
    isSaved.value = saveDraft(tab.value, next);
  });
}

export const typeText = (text: string) => show({ text }, pick.value, false);

/** Replaces the input in a way that Undo takes back. */
export function replaceInput(next: Source, { picked = 0, linked = false } = {}): void {
  const [before, tabBefore] = [source.value, tab.value];
  batch(() => {
    show(next, picked, linked);
    if (before.text !== next.text) remember(tabBefore, before);
    redoable.value = [];
  });
}

export const pickCase = (picked: number) => show(source.value, picked, fromLink.value);

function switchTo({ tab: next, source: shown }: Entry): void {
  batch(() => {
    [tab.value, source.value, pick.value, refusal.value, fromLink.value, isSaved.value] = [
      next,
      shown,
      0,
      undefined,
      false,
      true,
    ];
    // A paste of several cases may hold several problems.
    pick.value = Math.max(0, summary.value?.reading.cases.findIndex((found) => tabOf(found.problem) === next) ?? 0);
  });
}

/** Shows a problem's draft, or else its first example. */
export function openTab(next: Tab): void {
  const draft = loadDraft(next);
  switchTo({ tab: next, source: draft?.text.trim() ? draft : { text: TABS[next].examples.tour } });
}

function travel(to: Entry | undefined, leave: (current: Entry) => void): void {
  if (!to) return;
  batch(() => {
    leave({ tab: tab.value, source: source.value });
    const replaced = to.tab === tab.value && !fromLink.value ? undefined : loadDraft(to.tab);
    if (replaced?.text !== to.source.text) remember(to.tab, replaced);
    switchTo(to);
    isSaved.value = saveDraft(to.tab, to.source);
  });
}

export const undo = () =>
  travel(undoable.value.at(-1), (current) => {
    setUndoable(undoable.value.slice(0, -1));
    redoable.value = [...redoable.value, current];
  });

export const redo = () =>
  travel(redoable.value.at(-1), (current) => {
    redoable.value = redoable.value.slice(0, -1);
    remember(current.tab, current.source);
  });

/** Where a link is about to open, only a real draft is put in place, for Undo to come back to. */
export function restoreInput(beforeLink: boolean): void {
  restoreUndoable();
  if (!beforeLink || loadDraft(tab.value)) openTab(tab.value);
}
