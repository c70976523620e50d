// The cases that a self-checking file carries. There is one round trip, so nothing can be shrunk afterwards.
import { type Problem, testSet, tinyCases, withRun } from '../../../common/engine';
import { probes, traceRequest } from '../../../common/judge';

/** Many times what a solution needs that searches the whole map at each step. */
const CALLS_FOR_A_CHARACTER = 2_000_000;

export interface Case {
  input: string;
  expected: string;
  /** Of the tracer, in an untraced run. */
  mostCalls: number;
  request: string;
}

export interface Cases {
  tests: Case[];
  /** Smallest first. */
  tiny: Case[];
  probes: Case[];
}

function caseOf(input: string, request = traceRequest(input)): Case {
  const expected = withRun(input, (run) => run.answer()) ?? '';
  return { input, expected, mostCalls: CALLS_FOR_A_CHARACTER * input.length, request };
}

/** The locator must have loaded. */
export const casesOf = (problem: Problem): Cases => ({
  tests: testSet(problem).map(({ input }) => caseOf(input)),
  tiny: tinyCases(problem, 0)
    .sort((a, b) => a.length - b.length)
    .map((input) => caseOf(input)),
  probes: probes(problem).map(({ input, request }) => caseOf(input, request)),
});

/** A result names a case by its place here. */
export const inOrder = ({ tests, tiny, probes }: Cases) => [...tests, ...tiny, ...probes];
