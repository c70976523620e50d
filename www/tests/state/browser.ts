// A browser in Node: tabs that share one storage, each with its own history and clock.
import { signal } from '@preact/signals';
import { vi } from 'vitest';
import { PROBLEMS } from '../../src/problems';
import { createPage } from '../../src/state/page';

export const ROLLS = '3 4 0 2 8\n4 9 0 6\n1 0 5 2\n7 3 8 0\n4 3 3 2 4 1 1 4\n';
export const WALK = '4 5 12\n4 2 2 5 1\n3 2 6 5 5\n3 3 6 6 5\n1 3 4 4 2\n';
export const TOWER = '6\n4 1 2 5 3 6\n5 1 6 2 4 3\n4 3 6 2 5 1\n5 6 2 3 1 4\n2 3 1 4 6 5\n1 4 6 5 2 3\n';
export const [COPYING, SCORING, STACKING] = PROBLEMS;

/** The address while an input is being packed. */
const BARE = /^(#lang=\w+)?$/;

export const link = (input, rest = '') => `#input=${encodeURIComponent(input)}${rest}`;

export function storageArea(stored = {}) {
  const items = new Map(Object.entries(stored).map(([key, value]) => [`dice-playground:v1:${key}`, value]));
  const area = {
    isFull: false,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      if (area.isFull) throw new Error('Quota exceeded');
      items.set(key, value);
    },
  };
  return area;
}

export async function openTab(browser = storageArea(), fragment = '', reducedMotion = true) {
  const storage = { browser, tab: storageArea() };
  const entries = [{ entry: null, fragment }];
  let index = 0;
  let onMove = () => {};
  /** A page that has been reloaded must not go on writing. */
  let visits = 0;
  const historyOf = (visit) => ({
    fragment: () => entries[index].fragment,
    entry: () => entries[index].entry,
    push: (entry, fragment) => visit === visits && entries.splice(++index, Infinity, { entry, fragment }),
    replace: (entry, fragment) => visit === visits && entries.splice(index, 1, { entry, fragment }),
    onMove(listener) {
      onMove = listener;
    },
  });
  let now = 0;
  let frames = [];
  const clock = { now: () => now, nextFrame: (listener) => frames.push(listener) };
  const device = { languages: ['en'], prefersDark: signal(false), reducedMotion: signal(reducedMotion) };

  const tab = {
    storage,
    async reload() {
      tab.history = historyOf(++visits);
      return Object.assign(tab, await createPage({ storage, history: tab.history, clock, device }));
    },
    /** The address, once the input on screen has been packed into it. */
    address: () => vi.waitUntil(() => !BARE.test(tab.history.fragment()) && tab.history.fragment(), 20_000),
    canGoBack: () => index > 0,
    /** Back is -1. */
    async go(by) {
      index += by;
      await onMove();
    },
    /** Runs the clock until nothing moves, or for so many frames. */
    wait(most = 10_000) {
      for (let frame = 0; frame < most && frames.length > 0; frame++) {
        now += 100;
        const due = frames;
        frames = [];
        for (const listener of due) listener();
      }
    },
  };
  return tab.reload();
}

/** Every text that Redo, Undo and the problems' buttons lead to. It moves the page. */
export function reachableTexts({ inputs, screen }) {
  const texts = new Set([screen.text.value]);
  for (const problem of PROBLEMS) {
    inputs.openProblem(problem);
    while (inputs.canRedo.value) inputs.redo();
    texts.add(screen.text.value);
    while (inputs.canUndo.value) {
      inputs.undo();
      texts.add(screen.text.value);
    }
  }
  return texts;
}
