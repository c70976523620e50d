// What is kept, as JSON. The keys and shapes are a format: see docs/links.md before changing one.

import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { option } from '../../../common/links/schemas';
import type { PageStorage, StorageArea } from './ports';

export const PREFIX = 'dice-playground:v1:';

/** Storage may be full, forbidden or damaged, and none of that throws here. */
function jsonIn(area: StorageArea) {
  return {
    load(key: string): unknown {
      try {
        return JSON.parse(area.getItem(PREFIX + key) ?? 'null') ?? undefined;
      } catch {
        return undefined;
      }
    },
    /** False where it was not kept. Undefined removes the key. */
    save(key: string, value: unknown): boolean {
      try {
        if (value === undefined) area.removeItem(PREFIX + key);
        else area.setItem(PREFIX + key, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
  };
}

export type JsonStorage = ReturnType<typeof jsonIn>;
export type Store = ReturnType<typeof createStore>;

export function createStore(storage: PageStorage) {
  const browser = jsonIn(storage.browser);
  const tab = jsonIn(storage.tab);

  /** The tab keeps its own value, and the browser the latest, for the next tab to start from. */
  const own: JsonStorage = {
    load(key) {
      const mine = tab.load(key);
      if (mine !== undefined) return mine;
      const latest = browser.load(key);
      tab.save(key, latest);
      return latest;
    },
    save(key, value) {
      const isInBrowser = browser.save(key, value);
      const isInTab = tab.save(key, value);
      // The tab's older value would hide the newer one.
      if (isInBrowser && !isInTab) tab.save(key, undefined);
      return isInBrowser && isInTab;
    },
  };

  return { browser, tab, own };
}

/** A stored list, less the items that are damaged. */
export const listOf = <T>(item: v.GenericSchema<unknown, T>) =>
  v.pipe(
    v.fallback(v.array(option(item)), []),
    v.transform((items) => items.filter((found) => found !== undefined)),
  );

/** A value that starts from storage, if what is there is valid, and is written back when it is set. */
export function kept<T>(storage: JsonStorage, key: string, fallback: T, schema: v.GenericSchema<unknown, T>) {
  const state = signal({ value: v.parse(v.fallback(schema, fallback), storage.load(key)), isKept: true });
  return {
    current: computed(() => state.value.value),
    isKept: computed(() => state.value.isKept),
    set(value: T): void {
      state.value = { value, isKept: storage.save(key, value) };
    },
  };
}
