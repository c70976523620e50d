// Holds what the locator says of a mutant against the truth.
import { FACES } from '../../../common/engine';
import type { Located, Rule, WrongValue } from '../../../common/judge';
import type { Labelled } from './labels';
import type { Mutation } from './mutations';
import type { Comparison, Departure, Difference } from './truth';

export type Grade = 'right' | 'false' | 'not given';

export interface Grades {
  /** `value`: a variable goes wrong. `stop`: a step is not completed. `outside`: every step is right. */
  fault: 'value' | 'stop' | 'outside' | 'unfinished';
  step: Grade;
  variable: Grade;
  /** `unchecked`: it wrote the value that was there already, which leaves no sign in a trace. */
  line: Grade | 'unchecked';
  rules: Grade;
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
  if (departure.isStop) return [['move', 'tower', 'print']];
  const shows = (quantities: string[]) => departure.alternatives.some(({ quantity }) => quantities.includes(quantity));
  return RULES_BEHIND.filter(([quantities]) => shows(quantities)).map(([, rules]) => rules);
}

/** The rules that a single fault can be in, going by where each of its runs departs. */
export const suspectRules = (comparisons: Comparison[]) =>
  [
    ...rulesBehind(comparisons[0]?.departures[0]),
    ...comparisons.flatMap((own) => [...own.departures, ...own.departuresInTurn]).flatMap(rulesBehind),
  ].flat();

/** The quantities of rules that are missing: their variables never change, or the die never leaves the first row. */
export function unwritten({ labels }: Labelled, comparisons: Comparison[]): string[] {
  const passes = comparisons.flatMap((own) => own.states()).filter((states) => states.length > 2);
  const changes = (path: string) =>
    passes.some((states) => states.some((state) => state.get(path) !== states[0]?.get(path)));
  const isStill = (quantities: readonly string[]) => {
    const paths = [...labels].filter(([, own]) => own.isState && quantities.includes(own.quantity));
    return passes.length > 0 && paths.length > 0 && !paths.some(([path]) => changes(path));
  };
  const isScoring = [...labels.values()].some(({ quantity }) => quantity === 'heading' || quantity === 'total');
  const neverTurns = isScoring && isStill(['row']) && !isStill(['column']);
  const rules = isScoring ? [['top'], ['total'], ['score']] : [['top', 'face'], ['cell']];
  return [...(neverTurns ? ['heading'] : []), ...rules.filter(isStill).flat()];
}

const gradeOf = (isGiven: boolean, isRight: boolean): Grade => (isGiven ? (isRight ? 'right' : 'false') : 'not given');

export interface Truth {
  /** On the failing case: one, or in 2116 one for each tower that departs. */
  departures: Departure[];
  departuresInTurn: Departure[];
  suspects: Rule[];
  isUnfinished: boolean;
}

/** The differences that a finding names: by variable, what it stands for, and the value that it should have. */
function named(value: WrongValue, departures: Departure[]): Difference[] {
  const names = value.variable.split(/, (?!\d)/);
  const isNamed = ({ path, quantity, expected }: Difference) => {
    const name = path.slice(path.indexOf(' ') + 1);
    const isVariable = names.includes(name) || names.includes(name.replace(/[[.].*/, ''));
    return (
      isVariable && [value.observed, 'face'].includes(quantity) && (names.length > 1 || expected === value.expected)
    );
  };
  return departures.flatMap((own) => own.alternatives).filter(isNamed);
}

/** In 2116, a variable that holds one die's wrong top holds the next one's wrong bottom. */
function asNextBottom(departure: Departure): Departure {
  const tops = departure.alternatives.filter(({ quantity }) => quantity === 'top');
  const alternatives = tops.map((top) => ({ ...top, quantity: 'bottom' }));
  return { ...departure, step: departure.step + 1, alternatives };
}

function gradeRules({ rules, isUnfinished }: Located, { departures: [first], ...truth }: Truth): Grade {
  const inState = (state: string) => rules.filter((own) => own.state === state).map(({ rule }) => rule);
  const causes = rulesBehind(first)
    .flat()
    .filter((rule) => rules.some((own) => own.rule === rule));
  // A program that only lacks its print keeps every rule.
  const hasCause = first ? !first.isStop : !isUnfinished;
  const isCauseTicked = causes.length > 0 && hasCause && causes.every((rule) => inState('right').includes(rule));
  const isFalse =
    isCauseTicked ||
    inState('wrong').some((rule) => !truth.suspects.includes(rule)) ||
    (isUnfinished && !truth.isUnfinished && !!first);
  return gradeOf(isFalse || inState('wrong').length > 0 || isUnfinished, !isFalse);
}

export function grade(located: Located, truth: Truth, { edits }: Mutation): Grades {
  // These two do not claim to be the first wrong step.
  const { firstWrong } = located;
  const isLater = firstWrong?.kind === 'shorter' || (firstWrong?.kind === 'value' && firstWrong.isStartOrRolls);
  const wrong = isLater ? undefined : firstWrong;
  const [first] = truth.departures;
  const departures = [...truth.departures, ...truth.departuresInTurn];
  const isOfBottom = wrong?.kind === 'value' && wrong.rule === 'tower' && wrong.observed === 'bottom';
  const asBottoms = isOfBottom ? departures.map(asNextBottom).filter((own) => named(wrong, [own]).length > 0) : [];
  const atStep = [...departures, ...asBottoms].filter(({ step }) => step === wrong?.step);
  // A line may be printed wrongly with no variable wrong so far.
  const isOfOutput = wrong?.kind === 'output' || wrong?.kind === 'untried';
  const isOutputFirst =
    isOfOutput && (!first || wrong.step < first.step) && truth.suspects.includes(wrong.rule ?? 'print');
  const isStepRight = isOutputFirst || atStep.length > 0;

  const value = wrong?.kind === 'value' ? wrong : undefined;
  const differences = value ? named(value, atStep) : [];
  const line = value?.line ?? 0;
  const isUnchanged = differences.some((own) => own.line === undefined);
  const hasRun = edits.has(line - 1) || atStep.some(({ lines }) => lines.includes(line));
  const isLineRight = differences.some((own) => own.line === line) || (isUnchanged && hasRun);
  const fault = first ? (first.isStop ? 'stop' : 'value') : 'outside';
  return {
    fault: truth.isUnfinished ? 'unfinished' : fault,
    step: gradeOf(!!wrong, isStepRight),
    variable: gradeOf(!!value, differences.length > 0),
    line: line > 0 && isUnchanged && !isLineRight ? 'unchecked' : gradeOf(line > 0, isLineRight),
    rules: gradeRules(located, truth),
  };
}

export const isFalse = ({ step, variable, line, rules }: Grades) => [step, variable, line, rules].includes('false');
