// A stop's input, read.
import { type Problem, type Run, read } from '../../../common/engine';
import { textOf } from '../../../common/links/page-state';
import type { Stop } from './lesson';

/** The caller frees it. Undefined where the input cannot be read. */
export const runOf = ({ state }: Stop): Run | undefined =>
  read((state.input && textOf(state.input)) ?? '', (state.case || 1) - 1).run;

export function editionOf(stop: Stop): Problem | undefined {
  const run = runOf(stop);
  const edition = run?.summary().problem;
  run?.free();
  return edition;
}
