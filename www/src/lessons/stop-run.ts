// A stop's input, read.
import { type Run, read } from '../../../common/engine';
import { textOf } from '../../../common/links/page-state';
import type { Stop } from './lesson';

/** Undefined where the input cannot be read. */
export function withRunOf<T>({ state }: Stop, use: (run: Run) => T): T | undefined {
  const { run } = read((state.input && textOf(state.input)) ?? '', (state.case || 1) - 1);
  const result = run && use(run);
  run?.free();
  return result;
}
