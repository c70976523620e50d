// One run of a program on one input, judged.
import { problemFacts, type Run, withRun } from '../../common/engine';
import { answerAmong } from '../../common/judge';
import type { Verdict } from '../../common/judge/finding';
import { differsInSpacing, type ExaminedOutput, examineOutput } from './output';
import type { BadIndex, Execution, Program } from './program';
import { SHORTEST_LIMIT_SECONDS, secondsFor, withTimeLimit } from './time-limit';

export { differsInSpacing, MOST_SEARCHED_CHARACTERS } from './output';

export interface Attempt extends Omit<ExaminedOutput, 'isRight'> {
  input: string;
  expected: string;
  execution: Execution;
  /** `skipped`: the browser could not run it. */
  verdict: Verdict | 'skipped';
  /** The output is wrong, but right once its debug prints are taken out. */
  onlyPrints: boolean;
  /** How long the run took, where that is known. */
  seconds?: number;
  /** It fails a run whose output is right. */
  badIndex?: BadIndex;
}

const VERDICTS = {
  crashed: 'error',
  unrunnable: 'error',
  interrupted: 'timeout',
  flooded: 'timeout',
  beyondHost: 'skipped',
} as const;

/** The mistakes that end normally on this input. The others may crash, as with a start off the map. */
const finishing = (run: Run) =>
  problemFacts(run.summary().problem).mistakes.filter((id) => {
    const mistaken = run.mistaken(id);
    mistaken?.free();
    return mistaken !== undefined;
  });

function onValid<T>(input: string, use: (run: Run) => T): T {
  const seen = withRun(input, use);
  if (seen === undefined) throw new Error('Only a valid input can be judged');
  return seen;
}

/** A solution recurses once for each step or cell at most, and every browser has room for so many. */
const SHALLOW = { steps: 300, characters: 1000 };
const OVERFLOW = { ending: 'crashed', error: { name: 'stack', message: '' } } as const;

const isEndlessRecursion = (input: string, run: Run, { ending, error }: Execution) =>
  ending === 'beyondHost' &&
  error?.name === 'stack' &&
  input.length <= SHALLOW.characters &&
  run.summary().steps <= SHALLOW.steps;

export const assess = (input: string, reported: Execution): Attempt =>
  onValid(input, (run) => {
    const execution = isEndlessRecursion(input, run, reported) ? { ...reported, ...OVERFLOW } : reported;
    const { ending, output } = execution;
    const expected = run.answer();
    const ran = { input, expected, execution };
    if (ending === 'finished') {
      const { isRight, ...examined } = examineOutput(run, output, () => answerAmong(input, output));
      const onlyPrints = examined.hasPrints && examined.isAnswerRight;
      return { ...ran, ...examined, onlyPrints, verdict: isRight ? 'passed' : 'wrong' };
    }
    return {
      ...ran,
      verdict: VERDICTS[ending],
      isAnswerRight: expected !== '' && differsInSpacing(output, expected),
      hasPrints: false,
      hasNoLineEnds: false,
      onlyPrints: false,
      mistakes: [],
      ruledOut: ending === 'beyondHost' ? [] : finishing(run),
      saysNothing: true,
    };
  });

export const secondsOn = (input: string) => onValid(input, (run) => secondsFor(input, run.summary().steps));

export const isLarge = (input: string) => secondsOn(input) > SHORTEST_LIMIT_SECONDS;

export async function attempt(
  program: Program,
  input: string,
  stop: AbortSignal,
  seconds = secondsOn(input),
): Promise<Attempt> {
  await program.prepare?.(stop);
  const start = performance.now();
  const execution = await withTimeLimit(seconds, stop, (interrupt) => program.execute(input, interrupt));
  return { ...assess(input, execution), seconds: (performance.now() - start) / 1000 };
}

export const hasFailed = ({ verdict }: Attempt) => verdict !== 'passed' && verdict !== 'skipped';

/** The values are right, and only debug prints or the layout fail the case. */
export const failsInFormOnly = ({ verdict, isAnswerRight }: Attempt) => verdict === 'wrong' && isAnswerRight;

/** Whether `other` shows the same fault as `failure`, and still shows these mistakes. */
export function failsAlike(failure: Attempt, other: Attempt, mistakes: string[]): boolean {
  const kindOf = ({ verdict, isAnswerRight, hasNoLineEnds, execution }: Attempt) =>
    [verdict, isAnswerRight, hasNoLineEnds, execution.error?.name, execution.error?.line].join();
  return kindOf(other) === kindOf(failure) && mistakes.every((id) => other.mistakes.includes(id));
}
