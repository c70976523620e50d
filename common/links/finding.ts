// A finding as a link's `finding` parameter: `1.` and its JSON. The case's input is the link's own.

import type { BadIndex, ProgramError } from '../../checker/judge/program';
import { DIRECTIONS, type Difference, FACES, isProblem, withRun } from '../engine';
import type { FirstWrong, Match, OwnState } from '../judge';
import type { Finding, JudgedCase, OtherProblem, Tally } from '../judge/finding';
import { verdict as names } from '../words/en/verdict';
import { fieldsOf, isText } from './json';
import { type Check, isFlag, isNumber, listOf, object, oneOf, optional } from './shape';

const VERSION = '1.';
/** An output's first difference lies well within this. */
export const MOST_LINKED_CHARACTERS = 100_000;
/** The program's own states are kept for so many steps either side of the first wrong one. */
const MOST_LINKED_STEPS = 50;

/** Only what the report has words for can be shown. */
const keyOf = (table: object) => oneOf(Object.keys(table));
const maybeNumber = optional(isNumber);
const maybeDirection = optional(oneOf(DIRECTIONS));

const isCase = object<Omit<JudgedCase, 'input'>>({
  expected: isText,
  output: isText,
  stderr: isText,
  ending: oneOf(['finished', 'crashed', 'interrupted', 'flooded']),
  error: optional(object<ProgramError>({ name: isText, message: isText, line: maybeNumber })),
  readInput: optional(isFlag),
  number: maybeNumber,
  isShrunk: isFlag,
  isAnswerRight: isFlag,
  hasPrints: isFlag,
  hasNoLineEnds: isFlag,
  difference: optional(
    object<Difference>({ line: isNumber, step: isNumber, expected: optional(isText), found: optional(isText) }),
  ),
});

const isWrongStep = object<FirstWrong>({
  kind: oneOf(['value', 'output', 'stopped', 'untried', 'shorter']),
  step: isNumber,
  tower: optional(oneOf([1, 2, 3, 4, 5, 6])),
  rule: optional(keyOf(names.rules)),
});

const isWrongValue = object<Omit<Extract<FirstWrong, { kind: 'value' }>, keyof FirstWrong>>({
  variable: isText,
  observed: keyOf(names.observed),
  found: isText,
  expected: isText,
  headings: optional(object({ found: maybeDirection, expected: oneOf(DIRECTIONS) })),
  line: maybeNumber,
  isIndex: isFlag,
  isUnchanged: isFlag,
});

const isFirstWrong: Check = (found) => isWrongStep(found) && (fieldsOf(found).kind !== 'value' || isWrongValue(found));

/** A program's own values may be any size. */
const maybeValue = optional(Number.isFinite);

const isOwnState = object<OwnState>({
  step: isNumber,
  tower: maybeNumber,
  row: maybeValue,
  column: maybeValue,
  faces: object(Object.fromEntries(FACES.map((face) => [face, maybeValue]))),
  heading: maybeDirection,
  score: maybeValue,
  total: maybeValue,
  mark: maybeNumber,
  strays: optional(listOf(object({ row: isNumber, column: isNumber, value: maybeValue }))),
});

const isFinding = object<Omit<Finding, 'tinyPassed' | 'strayRead' | 'refusedLines' | 'slowSeconds'>>({
  problem: isProblem,
  basis: oneOf(['testSet']),
  verdict: oneOf(['wrong', 'error', 'timeout']),
  tally: object<Tally>({ all: isNumber, passed: isNumber, notRun: isNumber, beyondHost: isNumber, buried: isNumber }),
  case: isCase,
  rules: listOf(object({ rule: keyOf(names.rules), state: keyOf(names.ruleStates) })),
  isUnfinished: isFlag,
  firstWrong: optional(isFirstWrong),
  matches: listOf(
    object<Match>({
      role: keyOf(names.roles),
      isIndex: isFlag,
      variables: listOf(isText),
      faces: optional(listOf(oneOf(FACES))),
    }),
  ),
  states: listOf(isOwnState),
  mistakes: listOf(keyOf(names.mistakes)),
  mistakesFrom: oneOf(['states', 'outputs']),
  noLine: optional(keyOf(names.noLine)),
  hostLimit: optional(keyOf(names.hostLimits)),
  otherProblem: optional(object<OtherProblem>({ problem: isProblem, isSolved: isFlag })),
  heldInputLine: maybeNumber,
  missingReturnLine: maybeNumber,
  badIndex: optional(
    object<BadIndex>({ line: isNumber, array: isText, index: Number.isFinite, size: isNumber, isWrite: isFlag }),
  ),
  fileLines: listOf(isNumber),
});

export function writeFinding(finding: Finding, { input, output, stderr, ...judged }: JudgedCase): string {
  const step = finding.firstWrong?.step ?? 0;
  const states = finding.states.filter((state) => Math.abs(state.step - step) <= MOST_LINKED_STEPS);
  const printed = {
    output: output.slice(0, MOST_LINKED_CHARACTERS),
    // What a crash prints may quote the program, and no link holds source code.
    stderr: judged.ending === 'finished' ? stderr.slice(0, MOST_LINKED_CHARACTERS) : '',
  };
  return VERSION + JSON.stringify({ ...finding, states, case: { ...judged, ...printed } });
}

/** Undefined where it is damaged, of a later version, or not of this input's problem. */
export function readFinding(written: string, input: string): Finding | undefined {
  if (!written.startsWith(VERSION)) return undefined;
  try {
    const finding = JSON.parse(written.slice(VERSION.length));
    const isOfInput = isFinding(finding) && finding.problem === withRun(input, (run) => run.summary().problem);
    return isOfInput ? { ...finding, case: { ...finding.case, input } } : undefined;
  } catch {
    return undefined;
  }
}
