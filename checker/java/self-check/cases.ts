// The cases that a self-checking file carries. There is one round trip, so nothing can be shrunk afterwards.
import { type Problem, randomInput, testSet, withRun } from '../../../common/engine';
import { probes, traceRequest } from '../../../common/judge';

const TINY_MAPS = [
  { rows: 2, columns: 2 },
  { rows: 2, columns: 3 },
  { rows: 3, columns: 2 },
  { rows: 3, columns: 3 },
  { rows: 4, columns: 4 },
];
const MOST_TINY_STEPS = 16;
const SEEDS_FOR_A_SIZE = 4;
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

function tinyInputs(problem: Problem): string[] {
  const inputs = new Set<string>();
  let seed = 0;
  for (let steps = 1; steps <= MOST_TINY_STEPS; steps++) {
    for (const map of TINY_MAPS) {
      for (let count = 0; count < SEEDS_FOR_A_SIZE; count++) {
        const input = randomInput({ problem, size: { ...map, steps }, seed: ++seed });
        if (input) inputs.add(input);
      }
    }
  }
  return [...inputs].sort((a, b) => a.length - b.length);
}

function caseOf(input: string, request = traceRequest(input)): Case {
  const expected = withRun(input, (run) => run.answer()) ?? '';
  return { input, expected, mostCalls: CALLS_FOR_A_CHARACTER * input.length, request };
}

/** The locator must have loaded. */
export const casesOf = (problem: Problem): Cases => ({
  tests: testSet(problem).map(({ input }) => caseOf(input)),
  tiny: tinyInputs(problem).map((input) => caseOf(input)),
  probes: probes(problem).map(({ input, request }) => caseOf(input, request)),
});

/** A result names a case by its place here. */
export const inOrder = ({ tests, tiny, probes }: Cases) => [...tests, ...tiny, ...probes];
