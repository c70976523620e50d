// An output alone, judged: all that can be said without running the program.
import type { Run } from '../../common/engine';
import { answerAmong } from '../../common/judge';
import type { Finding } from '../../common/judge/finding';
import { examineOutput } from './output';

/** On longer inputs, mistakes are not tried. */
export const MOST_EXAMINED_STEPS = 10_000;

export interface PastedFinding extends Finding {
  /** The known mistakes that print this answer, also where it says too little to name them. */
  guesses: string[];
  isTooLong: boolean;
}

/** `input` is the text of `run`. Prints are set aside once the locator has loaded. */
export function findingOfOutput(run: Run, input: string, output: string, hasLocator: boolean): PastedFinding {
  const { problem, steps } = run.summary();
  const isTooLong = steps > MOST_EXAMINED_STEPS;
  const { isRight, mistakes, ruledOut, saysNothing, ...comparison } = examineOutput(run, output, () =>
    hasLocator ? answerAmong(run.plainInput(), output) : output,
  );
  return {
    problem,
    basis: 'pastedOutput',
    verdict: isRight ? 'passed' : 'wrong',
    tally: { all: 1, passed: isRight ? 1 : 0, notRun: 0, beyondHost: 0, buried: 0 },
    case: { input, expected: run.answer(), output, stderr: '', ending: 'finished', isShrunk: false, ...comparison },
    rules: [],
    isUnfinished: false,
    matches: [],
    states: [],
    mistakes: saysNothing ? [] : mistakes,
    mistakesFrom: 'outputs',
    fileLines: [],
    guesses: mistakes,
    isTooLong,
  };
}
