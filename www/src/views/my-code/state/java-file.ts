// Java is judged in the learner's IDE, by a file that the page makes. This is the code that the file was asked for.

import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import type { Page } from '../../../state/page';
import { kept } from '../../../state/store';

export function createJavaFile({ store, screen, inputs }: Page) {
  const code = computed(() => inputs.codeOf(screen.problem.value).text.value);
  /** The edition whose result is awaited. The tab may well be reloaded while the learner is in their IDE. */
  const awaited = kept<string>(store.tab, 'java-check', '', v.string());
  const request = signal({ edition: awaited.current.value, source: code.value, count: 0 });
  const isAwaited = computed(() => awaited.current.value === screen.edition.value);

  return {
    request: computed(() => (request.value.edition === screen.edition.value ? request.value : undefined)),
    isAwaited,
    make(): void {
      request.value = { edition: screen.edition.value, source: code.value, count: request.value.count + 1 };
      awaited.set(screen.edition.value);
    },
    settle: () => awaited.set(''),
  };
}
