// A finding as a link's `finding` parameter: `1.` and its JSON. The case's input is the link's own.
import * as v from 'valibot';
import { DIRECTIONS, FACES, isProblem, withRun } from '../engine';
import type { Finding, JudgedCase } from '../judge';
import { verdict as names } from '../words/en/verdict';

const VERSION = '1.';
/** An output's first difference lies well within this. */
export const MOST_LINKED_CHARACTERS = 100_000;
/** The program's own states are kept for so many steps either side of the first wrong one. */
const MOST_LINKED_STEPS = 50;

/** Only what the report has words for can be shown. */
const keyOf = (table: object) => v.picklist(Object.keys(table));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const line = v.optional(count);
/** A program's own values may be any size. */
const value = v.optional(v.number());
const way = v.picklist(DIRECTIONS);
const branches = v.array(keyOf(names.branches));

const CASE = v.object({
  expected: v.string(),
  output: v.string(),
  stderr: v.string(),
  ending: v.picklist(['finished', 'crashed', 'interrupted', 'flooded']),
  error: v.optional(v.object({ name: v.string(), message: v.string(), line })),
  readInput: v.optional(v.boolean()),
  number: v.optional(count),
  isShrunk: v.boolean(),
  isAnswerRight: v.boolean(),
  hasPrints: v.boolean(),
  hasNoLineEnds: v.boolean(),
  difference: v.optional(
    v.object({ line: count, step: count, expected: v.optional(v.string()), found: v.optional(v.string()) }),
  ),
});

const STEP = { step: count, tower: v.optional(v.picklist([1, 2, 3, 4, 5, 6])), rule: v.optional(keyOf(names.rules)) };

const FIRST_WRONG = v.variant('kind', [
  v.object({ ...STEP, kind: v.picklist(['output', 'stopped', 'untried', 'shorter']) }),
  v.object({
    ...STEP,
    kind: v.literal('value'),
    variable: v.string(),
    observed: keyOf(names.observed),
    found: v.string(),
    expected: v.string(),
    headings: v.optional(v.object({ found: v.optional(way), expected: way })),
    line,
    isIndex: v.boolean(),
    isUnchanged: v.boolean(),
    mapOffset: value,
    isStartOrRolls: v.optional(v.boolean()),
  }),
]);

const OWN_STATE = v.object({
  ...v.entriesFromList(['row', 'column', 'score', 'total'], value),
  step: count,
  tower: STEP.tower,
  faces: v.object(v.entriesFromList(FACES, value)),
  heading: v.optional(way),
  mark: v.optional(count),
  strays: v.optional(v.array(v.object({ row: count, column: count, value }))),
});

const FINDING = v.object({
  problem: v.string(),
  basis: v.literal('testSet'),
  verdict: v.picklist(['wrong', 'error', 'timeout']),
  tally: v.object(v.entriesFromList(['all', 'passed', 'notRun', 'beyondHost', 'buried'], count)),
  cases: v.optional(v.array(v.picklist(['passed', 'failed', 'buried', 'beyondHost', 'notRun'])), []),
  case: CASE,
  rules: v.array(
    v.object({
      rule: keyOf(names.rules),
      state: keyOf(names.ruleStates),
      branches: v.optional(v.object({ held: branches, notRun: branches })),
    }),
  ),
  isUnfinished: v.boolean(),
  firstWrong: v.optional(FIRST_WRONG),
  conditions: v.optional(
    v.array(
      v.object({
        line: count,
        values: v.optional(v.string()),
        result: v.optional(v.boolean()),
        isBeforeCall: v.boolean(),
        skippedLine: line,
      }),
    ),
  ),
  crashShape: v.optional(keyOf(names.shapes)),
  recursion: v.optional(v.object({ limit: count, depth: count, isEndless: v.boolean() })),
  matches: v.array(
    v.object({
      role: keyOf(names.roles),
      isIndex: v.boolean(),
      variables: v.array(v.string()),
      faces: v.optional(v.array(v.picklist(FACES))),
    }),
  ),
  states: v.array(OWN_STATE),
  mistakes: v.array(keyOf(names.mistakes)),
  mistakesFrom: v.picklist(['states', 'outputs']),
  noLine: v.optional(keyOf(names.noLine)),
  hostLimit: v.optional(keyOf(names.hostLimits)),
  otherProblem: v.optional(v.object({ problem: v.custom(isProblem), isSolved: v.boolean() })),
  heldInputLine: line,
  missingReturnLine: line,
  badIndex: v.optional(
    v.object({ line: count, array: v.string(), index: v.number(), size: count, isWrite: v.boolean() }),
  ),
  fileLines: v.array(count),
});

const WRITTEN = v.pipe(v.string(), v.parseJson(), FINDING);

export function writeFinding(finding: Finding, { input, output, stderr, ...judged }: JudgedCase): string {
  const step = finding.firstWrong?.step ?? 0;
  const states = finding.states.filter((state) => Math.abs(state.step - step) <= MOST_LINKED_STEPS);
  const printed = {
    output: output.slice(0, MOST_LINKED_CHARACTERS),
    // What a crash prints may quote the program, and no link holds source code.
    stderr: judged.ending === 'finished' ? stderr.slice(0, MOST_LINKED_CHARACTERS) : '',
  };
  // A side that had no value to show stands there as the program wrote it.
  const conditions = finding.conditions?.map(({ text, values, ...condition }) =>
    /^[-\d<>=! ]+$/.test(values ?? '') ? { ...condition, values } : condition,
  );
  return VERSION + JSON.stringify({ ...finding, states, conditions, case: { ...judged, ...printed } });
}

/** Undefined where it is damaged, of a later version, or not of this input's problem. */
export function readFinding(written: string, input: string): Finding | undefined {
  const { success, output } = v.safeParse(WRITTEN, written.slice(VERSION.length));
  if (!success || !written.startsWith(VERSION)) return undefined;
  const isOfInput = output.problem === withRun(input, (run) => run.summary().problem);
  return isOfInput ? ({ ...output, case: { ...output.case, input } } as Finding) : undefined;
}
