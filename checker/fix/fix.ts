// A proved fix, and how it differs from the program.
import { diffArrays } from 'diff';
import type { Finding } from '../../common/judge/finding';

export interface Fix {
  /** The whole fixed program. */
  source: string;
  /** The lines to change, in the program as it was. Debug prints count only where they are the whole fault. */
  lines: number[];
  /** Debug prints have to go as well. */
  dropsPrints: boolean;
  /** How many cases it passed. */
  cases: number;
}

export interface DiffLine {
  sign: '-' | '+' | ' ';
  text: string;
  /** In the program as it was. An added line has that of the line above it. */
  line: number;
}

export function diffOf(source: string, fixed: string): DiffLine[] {
  let line = 0;
  return diffArrays(source.split(/\r?\n/), fixed.split(/\r?\n/)).flatMap(({ added, removed, value }) =>
    value.map((text): DiffLine => ({ sign: added ? '+' : removed ? '-' : ' ', text, line: added ? line : ++line })),
  );
}

/** A statement that moves counts where it was. */
export function changedLines(source: string, fixed: string): number[] {
  const diff = diffOf(source, fixed);
  const removed = diff.filter(({ sign }) => sign === '-');
  const added = diff.filter(
    ({ sign, text }) => sign === '+' && !removed.some((own) => own.text.trim() === text.trim()),
  );
  return [...new Set([...removed, ...added].map(({ line }) => Math.max(1, line)))].sort((a, b) => a - b);
}

/** An unfinished program gets its next rule, and one that does not compile or never reads has another fault first. */
export const isWorthSearching = ({ basis, verdict, case: failed, isUnfinished, otherProblem }: Finding) =>
  basis === 'testSet' &&
  !!failed &&
  verdict !== 'passed' &&
  failed.ending !== 'unrunnable' &&
  !isUnfinished &&
  !otherProblem;
