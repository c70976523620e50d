// The learner's program for one problem, in one browser tab.
import { computed } from '@preact/signals';
import { isText } from '../../../common/links/json';
import { kept, type Store } from './store';
import { typingBetween } from './typing';

export function createCode(store: Store, problem: string) {
  const code = kept(store.own, `code:${problem}`, '', isText);
  const earlier = kept(store.own, `earlier-code:${problem}`, '', isText);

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
