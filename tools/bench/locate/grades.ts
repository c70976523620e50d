// Holds what the locator says of a mutant against the truth.
import { FACES } from '../../../checker/engine';
import type { Located, Rule } from '../../../checker/locator';
import type { Labelled } from './labels';
import type { Mutation } from './mutations';
import type { Comparison, Departure } from './truth';

export type Grade = 'right' | 'false' | 'not given';

export interface Grades {
  /** `value`: a variable goes wrong. `stop`: a step is not completed. `outside`: every step is right. */
  fault: 'value' | 'stop' | 'outside' | 'unfinished';
  step: Grade;
  variable: Grade;
  /** `unchecked`: it wrote the value that was there already, which leaves no sign in a trace. */
  line: Grade | 'unchecked';
  rules: Grade;
  /** The line that is named is one that the mutation changed. */
  isMutatedLine: boolean;
}

/** The rules whose fault shows first in a quantity, in the order that a step applies them. */
const RULES_BEHIND: [quantities: string[], rules: Rule[]][] = [
  [['row', 'column'], ['move']],
  [
    [...FACES, 'face'],
    ['roll', 'copy', 'opposite', 'tower'],
  ],
  [['cell'], ['copy']],
  [
    ['score', 'total'],
    ['score', 'side', 'tower'],
  ],
  [['heading'], ['turn', 'move']],
];
const OUTSIDE_STEPS: Rule[] = ['print', 'score', 'best', 'move', 'tower'];

function rulesBehind(departure: Departure | undefined): Rule[][] {
  if (!departure) return [OUTSIDE_STEPS];
  if (departure.isStop) return [['move', 'tower']];
  const shows = (quantities: string[]) => departure.differences.some(({ quantity }) => quantities.includes(quantity));
  return RULES_BEHIND.filter(([quantities]) => shows(quantities)).map(([, rules]) => rules);
}

/** The rules that a single fault can be in, going by where each of its runs departs. */
export const suspectRules = (comparisons: Comparison[]) =>
  comparisons.map((own) => own.departure()).flatMap((own, run) => (own || run === 0 ? rulesBehind(own).flat() : []));

/** A whole rule is missing where its variables never change, or the die never leaves the first row. */
export function isUnfinished({ labels }: Labelled, comparisons: Comparison[]): boolean {
  const passes = comparisons.flatMap((own) => own.states('mutant')).filter((states) => states.length > 2);
  const changes = (path: string) =>
    passes.some((states) => states.some((state) => state.get(path) !== states[0]?.get(path)));
  const isStill = (quantities: readonly string[]) => {
    const paths = [...labels].filter(([, own]) => own.isState && quantities.includes(own.quantity));
    return paths.length > 0 && !paths.some(([path]) => changes(path));
  };
  const neverTurns =
    [...labels.values()].some(({ quantity }) => quantity === 'heading') && isStill(['row']) && !isStill(['column']);
  return passes.length > 0 && (neverTurns || [['top'], ['cell'], ['total']].some(isStill));
}

const gradeOf = (isGiven: boolean, isRight: boolean): Grade => (isGiven ? (isRight ? 'right' : 'false') : 'not given');

export interface Truth {
  departure: Departure | undefined;
  suspects: Rule[];
  isUnfinished: boolean;
}

export function grade({ firstWrong, rules, ...located }: Located, truth: Truth, { edits }: Mutation): Grades {
  const { departure, suspects } = truth;
  const wrong = firstWrong?.kind === 'shorter' ? undefined : firstWrong;
  const claimsState = wrong?.kind === 'value' || wrong?.kind === 'stopped';
  // A sum that is not reset is wrong before the first die, and so after it too.
  const step = wrong?.tower && departure?.step === 0 ? 1 : departure?.step;
  // Where a wrong line is printed before any variable goes wrong, the program has a second fault.
  const isOutputFirst =
    !claimsState && (!departure || (wrong?.step ?? 0) < departure.step) && suspects.includes(wrong?.rule ?? 'print');
  const isStepRight =
    isOutputFirst || (claimsState && wrong.step === step) || (wrong?.kind === 'output' && wrong.step === step);

  const value = wrong?.kind === 'value' ? wrong : undefined;
  const names = value?.variable.split(/, (?!\d)/) ?? [];
  const named = (departure?.differences ?? []).filter(({ path, quantity }) => {
    const name = path.slice(path.indexOf(' ') + 1);
    const isNamed = names.includes(name) || names.includes(name.replace(/[[.].*/, ''));
    return isNamed && (quantity === value?.observed || quantity === 'face');
  });
  const isVariableRight = isStepRight && named.length > 0;
  const line = value?.line ?? 0;
  const isMutatedLine = edits.has(line - 1);
  const isWriter = named.some(
    (own) => own.line === line || (own.line === undefined && departure?.lines.includes(line)),
  );
  const isUnchecked =
    line > 0 && isVariableRight && !isMutatedLine && !isWriter && named.some((own) => own.line === undefined);

  const inState = (state: string) => rules.filter((own) => own.state === state).map(({ rule }) => rule);
  const causes = (rulesBehind(departure)[0] ?? []).filter((rule) => rules.some((own) => own.rule === rule));
  const isCauseTicked =
    causes.length > 0 && !departure?.isStop && causes.every((rule) => inState('right').includes(rule));
  const isFalse =
    isCauseTicked ||
    inState('wrong').some((rule) => !suspects.includes(rule)) ||
    (located.isUnfinished && !truth.isUnfinished && !!departure);
  const fault = departure ? (departure.isStop ? 'stop' : 'value') : 'outside';
  return {
    fault: truth.isUnfinished ? 'unfinished' : fault,
    step: gradeOf(!!wrong, isStepRight),
    variable: gradeOf(!!value, isVariableRight),
    line: isUnchecked ? 'unchecked' : gradeOf(line > 0, isVariableRight && (isWriter || isMutatedLine)),
    rules: gradeOf(isFalse || inState('wrong').length > 0 || located.isUnfinished, !isFalse),
    isMutatedLine,
  };
}

export const isFalse = ({ step, variable, line, rules }: Grades) => [step, variable, line, rules].includes('false');
