// The learner's program for one problem, in one browser tab.

import { computed } from '@preact/signals';
import * as v from 'valibot';
import { kept, type Store } from './store';
import { typingBetween } from './typing';

export function createCode(store: Store, problem: string) {
  const code = kept(store.own, `code:${problem}`, '', v.string());
  const earlier = kept(store.own, `earlier-code:${problem}`, '', v.string());

  /** What was there can be brought back, also after a reload. */
  function replace(text: string): void {
    const old = code.current.value;
    if (old.trim() && old !== text) earlier.set(old);
    code.set(text);
  }

  return {
    text: code.current,
    isKept: code.isKept,
    hasEarlier: computed(() => earlier.current.value !== ''),

    type: (text: string) => (typingBetween(code.current.value, text).keepsMost ? code.set(text) : replace(text)),
    replace,
    /** For a program of ours, which need not be kept. */
    clear: () => code.set(''),
    bringBack: () => replace(earlier.current.value),
  };
}
