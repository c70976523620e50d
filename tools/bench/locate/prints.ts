// One pasted output: what a mutant would print with a debug line at the end of each step.
import { FACES } from '../../../common/engine';
import { locateInOutput, type TracedRun } from '../../../common/judge';
import type { Grade } from './grades';
import type { Labelled } from './labels';
import type { Comparison } from './truth';

type State = Map<string, string>;

const FORMATS: ((values: string[]) => string)[] = [
  (values) => `debug ${values.join(' ')}`,
  (values) => `(${values.slice(0, 2).join(', ')}) [${values.slice(2).join(', ')}]`,
  (values) => `at=${values.slice(0, 2).join(',')}\nheld: ${values.slice(2).join(' ')}`,
];
const PRINTED = ['row', 'column', 'heading', 'total', ...FACES];

export interface Pasted {
  output: string;
  /** The first that prints a wrong value: one, or in 2116 one for each tower that does. */
  steps: number[];
}

/** Undefined where the mutant crashes, or no printed value goes wrong. */
export function pastedOutput(
  labelled: Labelled,
  comparison: Comparison,
  failing: TracedRun,
  seed: number,
): Pasted | undefined {
  const labels = [...labelled.labels].filter(([, own]) => own.isState);
  const paths = PRINTED.flatMap((quantity) => labels.find(([, own]) => own.quantity === quantity)?.[0] ?? []);
  const valuesOf = (state: State | undefined) => paths.map((path) => state?.get(path)?.replace("'", '') ?? '');
  const format = FORMATS[seed % FORMATS.length] ?? String;
  const { firstStep } = labelled;
  const right = comparison.states('original');
  const passes = comparison.states('mutant').map((states) => states.slice(1 - firstStep));
  const steps = passes.map((states) => {
    const firstWrong = (template: State[]) =>
      states.findIndex((state, row) => `${valuesOf(state)}` !== `${valuesOf(template[row + 1 - firstStep])}`) + 1 ||
      Number.POSITIVE_INFINITY;
    return Math.max(...right.map(firstWrong));
  });
  if (!failing.finished || !steps.some(Number.isFinite)) return undefined;
  return { steps, output: `${passes.flat().map(valuesOf).map(format).join('\n')}\n${failing.output}` };
}

/** Approving prints that hold a wrong value is false too. */
export function gradePasted(input: string, { steps, output }: Pasted): Grade {
  const { prints, firstWrong } = locateInOutput(input, output);
  if (prints === 'differ') return steps.includes(firstWrong?.step ?? -1) ? 'right' : 'false';
  return prints === 'agree' ? 'false' : 'not given';
}
