// All that is claimed about a program, as plain JSON data. The page, the terminal, --json and a link show this value,
// and none of them works any of it out again. docs/checking.md says what each kind of evidence may claim.

import type { BadIndex, Ending, ProgramError, Untraced } from '../../checker/judge/program';
import type { Difference, Problem } from '../engine';
import type { FirstWrong, Located } from '.';

export type Verdict = 'passed' | 'wrong' | 'error' | 'timeout';

/** How an output compares with the answer. */
export interface Comparison {
  /** The right values were printed, though perhaps among debug prints, badly laid out, or before a crash. */
  isAnswerRight: boolean;
  hasPrints: boolean;
  /** The answer's lines stand on one, as in `0 0 3` or `003`. */
  hasNoLineEnds: boolean;
  /** In the answer, once the prints are out and the line ends in. */
  difference?: Difference | undefined;
}

export interface JudgedCase extends Comparison {
  input: string;
  expected: string;
  output: string;
  stderr: string;
  ending: Ending;
  error?: ProgramError | undefined;
  /** Undefined where that cannot be known. */
  readInput?: boolean | undefined;
  /** Of the case in the test set that this is, or was shrunk from, counted from 1. */
  number?: number | undefined;
  isShrunk: boolean;
}

export interface Tally {
  all: number;
  passed: number;
  notRun: number;
  /** The browser could not run these, which is no fault of the program. */
  beyondHost: number;
  /** These have so many debug prints that the answer was not looked for among them. */
  buried: number;
}

/**
 * Why a wrong answer has no variable and no line. `untraceable`: there is no tracer for the language.
 * `unreadable`: the trace did not parse. `unmatched`: none of the traced variables was recognised.
 */
export type NoLine = Untraced | 'untraceable' | 'unreadable' | 'unmatched';

export const HOST_LIMITS = ['stack', 'memory', 'exceptions', 'library'] as const;
export type HostLimit = (typeof HOST_LIMITS)[number] | 'unknown';

export interface OtherProblem {
  problem: Problem;
  /** Otherwise it only runs to its end there, and never here. */
  isSolved: boolean;
}

export interface Finding extends Pick<Located, 'rules' | 'isUnfinished' | 'matches' | 'states'> {
  problem: Problem;
  basis: 'testSet' | 'oneInput' | 'pastedOutput';
  /** Undefined where no case was decided. */
  verdict?: Verdict | undefined;
  tally: Tally;
  /** The failing case or, of one input, that one however it went. */
  case?: JudgedCase | undefined;
  firstWrong?: FirstWrong | undefined;

  mistakes: string[];
  /** Traced states show that the program makes a mistake. Outputs only show that it prints the same. */
  mistakesFrom: 'states' | 'outputs';
  noLine?: NoLine | undefined;
  /** What the browser lacked, on the cases that it could not run. */
  hostLimit?: HostLimit | undefined;
  otherProblem?: OtherProblem | undefined;
  /** The line of a string that holds an input, in a program that never reads one. */
  heldInputLine?: number | undefined;
  badIndex?: BadIndex | undefined;
  missingReturnLine?: number | undefined;
  /** Lines that open a file, which a judge would not have. */
  fileLines: number[];

  /** Only a pass has the rest. So many tiny random cases passed, besides those in the tally. */
  tinyPassed?: number | undefined;
  /** A plain number was read outside its array, and no answer was the worse for it. */
  strayRead?: BadIndex | undefined;
  /** What runs here and not on a judge, such as `scanf_s`. */
  refusedLines?: { line: number; word: string }[] | undefined;
  /** How long the slowest case took, where that is far over the problem's limit. */
  slowSeconds?: number | undefined;
}

/** The line to mend first. A wrong value comes before the crash that it leads to. */
export function faultyLineOf(finding: Finding): number | undefined {
  const { firstWrong, badIndex, missingReturnLine, heldInputLine, case: judged } = finding;
  const writtenBy = firstWrong?.kind === 'value' ? firstWrong.line : undefined;
  return badIndex?.line ?? missingReturnLine ?? writtenBy ?? judged?.error?.line ?? heldInputLine;
}

/** The rule to mend or to write next. */
export function nextRuleOf({ rules, firstWrong, isUnfinished }: Finding) {
  const first = (wanted: string) => rules.find(({ state }) => state === wanted)?.rule;
  return firstWrong?.rule ?? first('wrong') ?? (isUnfinished ? first('unseen') : undefined);
}
