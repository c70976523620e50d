// One run of a program on one input, judged.
import { type Difference, problemFacts, type Run, withRun } from '../engine';
import { answerAmong } from '../locator';
import type { Execution, Program } from './program';
import { secondsFor, withTimeLimit } from './time-limit';

/** Longer output is not searched for debug prints. */
export const MOST_SEARCHED_CHARACTERS = 100_000;

export type Verdict = 'passed' | 'wrong' | 'error' | 'timeout';

export interface Attempt {
  input: string;
  expected: string;
  execution: Execution;
  /** `skipped`: this Python could not run it. */
  verdict: Verdict | 'skipped';
  hasPrints: boolean;
  /** The output is wrong, but right once its debug prints are taken out. */
  onlyPrints: boolean;
  /** In the answer without the prints. */
  difference?: Difference | undefined;
  /** The known mistakes that give this wrong answer, and those that would have done something else. */
  mistakes: string[];
  ruledOut: string[];
}

const VERDICTS = {
  crashed: 'error',
  unrunnable: 'error',
  interrupted: 'timeout',
  flooded: 'timeout',
  beyondHost: 'skipped',
} as const;

/** Where nothing would be left of an output, it may as well be an answer in the wrong form, and is judged whole. */
export const isAnswerAmongPrints = (answer: string, output: string, expected: string) =>
  answer.trim() !== output.trim() && (answer.trim() !== '' || expected === '');

/** Then no step is wrong, only the way in which the answer is laid out. */
export const differsInSpacing = (output: string, expected: string) =>
  output.trim().split(/\s+/).join() === expected.trim().split(/\s+/).join();

/** The mistakes that end normally on this input. The others may crash, as with a start off the map. */
const finishing = (run: Run) =>
  problemFacts(run.summary().problem).mistakes.filter((id) => {
    const mistaken = run.mistaken(id);
    mistaken?.free();
    return mistaken !== undefined;
  });

function assess(run: Run, input: string, execution: Execution): Attempt {
  const { ending, output } = execution;
  const known = { input, expected: run.answer(), execution, hasPrints: false, onlyPrints: false };
  if (ending !== 'finished') {
    const ruledOut = ending === 'beyondHost' ? [] : finishing(run);
    return { ...known, verdict: VERDICTS[ending], mistakes: [], ruledOut };
  }
  const whole = run.diagnose(output);
  if (!whole.difference) return { ...known, verdict: 'passed', mistakes: [], ruledOut: whole.ruledOut };
  const answer = output.length > MOST_SEARCHED_CHARACTERS ? output : answerAmong(input, output);
  const hasPrints = isAnswerAmongPrints(answer, output, known.expected);
  const { difference, mistakes, ruledOut } = hasPrints ? run.diagnose(answer) : whole;
  return { ...known, verdict: 'wrong', hasPrints, onlyPrints: !difference, difference, mistakes, ruledOut };
}

function onValid<T>(input: string, use: (run: Run) => T): T {
  const seen = withRun(input, use);
  if (seen === undefined) throw new Error('Only a valid input can be judged');
  return seen;
}

export const secondsOn = (input: string) => onValid(input, (run) => secondsFor(input, run.summary().steps));

export async function attempt(
  program: Program,
  input: string,
  stop: AbortSignal,
  seconds = secondsOn(input),
): Promise<Attempt> {
  await program.prepare?.(stop);
  const execution = await withTimeLimit(seconds, stop, (interrupt) => program.execute(input, interrupt));
  return onValid(input, (run) => assess(run, input, execution));
}

export const hasFailed = ({ verdict }: Attempt) => verdict !== 'passed' && verdict !== 'skipped';

/** Whether `other` shows the same fault as `failure`, and still shows these mistakes. */
export function failsAlike(failure: Attempt, other: Attempt, mistakes: string[]): boolean {
  const kindOf = ({ verdict, onlyPrints, execution }: Attempt) =>
    [verdict, onlyPrints, execution.error?.name, execution.error?.line].join();
  return kindOf(other) === kindOf(failure) && mistakes.every((id) => other.mistakes.includes(id));
}

/** The output, led by the prints on stderr where those can be told from the answer again. */
export function outputWithPrints({ input, execution: { output, stderr, ending } }: Attempt): string {
  const together = `${stderr.trimEnd()}\n${output}`;
  const isPlainRun = ending === 'finished' && together.length <= MOST_SEARCHED_CHARACTERS;
  if (!isPlainRun || !stderr.trim()) return output;
  return answerAmong(input, together).trim() === answerAmong(input, output).trim() ? together : output;
}
