// A stop's input, read.
import { type Run, withRun } from '../../../common/engine';
import { textOf } from '../../../common/links/page-state';
import type { Stop } from './lesson';

/** Undefined where the input cannot be read. */
export const withRunOf = <T>({ state }: Stop, use: (run: Run) => T) =>
  withRun((state.input && textOf(state.input)) ?? '', use, (state.case || 1) - 1);
