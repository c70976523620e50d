// The finding of runs that were made elsewhere, as by Java's self-checking file. Nothing more can be asked of the program.
import { type Problem, testSet } from '../../common/engine';
import { loadLocator, locate, type TracedRun } from '../../common/judge';
import type { Finding } from '../../common/judge/finding';
import { assess, failsInFormOnly, hasFailed } from './attempt';
import { Evidence } from './evidence';
import type { Execution, Untraced } from './program';

export interface FinishedRun {
  input: string;
  execution: Execution;
}

export interface FinishedRuns {
  /** One for each case of the test set, in order. Undefined where it was not run. */
  tests: (Execution | undefined)[];
  /** The smallest failing case, in the test set or not, with its trace. */
  failing?: FinishedRun | undefined;
  /** The traced runs on the locator's probes. */
  probes: FinishedRun[];
  untraced?: Untraced | undefined;
  /** The program's text, where it is known. */
  source?: string | undefined;
}

function asTraced({ input, execution: { output, ending, trace } }: FinishedRun): TracedRun {
  return { input, output, trace, finished: ending === 'finished' };
}

export async function findingOfRuns(problem: Problem, runs: FinishedRuns): Promise<Finding> {
  await loadLocator();
  const cases = testSet(problem);
  const evidence = new Evidence(problem, 'testSet', cases.length);
  for (const [index, { input }] of cases.entries()) {
    const execution = runs.tests[index];
    if (execution) evidence.addTest(index, assess(input, execution));
  }
  const failing = runs.failing && assess(runs.failing.input, runs.failing.execution);
  // A tiny case may fail only by its debug prints, where a larger one has a wrong answer.
  const hidesFault = failing && failsInFormOnly(failing) && evidence.failure && !failsInFormOnly(evidence.failure);
  if (failing && hasFailed(failing) && !hidesFault) evidence.failOn(failing);
  const { failure } = evidence;
  if (failure && !failsInFormOnly(failure) && failure.execution.readInput !== false) {
    evidence.located = locate(asTraced(failure), runs.probes.map(asTraced));
  }
  evidence.untraced = runs.untraced;
  return evidence.finding(runs.source);
}
