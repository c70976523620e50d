// The cases that a self-checking file carries. There is one round trip, so nothing can be shrunk afterwards.
import { type Problem, testSet, tinyCases, withRun } from '../../../common/engine';
import { probes as probesOf, traceRequest } from '../../../common/judge';
import { hashOf } from './label';

export type Case = ReturnType<typeof caseOf>;

function caseOf(input: string, request = traceRequest(input)) {
  return { input, expected: withRun(input, (run) => run.answer()) ?? '', request };
}

/** The locator must have loaded. A result names a case by its place in `all`. */
export function casesOf(problem: Problem) {
  const tests = testSet(problem).map(({ input }) => caseOf(input));
  const smallestFirst = tinyCases(problem, 0).sort((a, b) => a.length - b.length);
  const tiny = smallestFirst.map((input) => caseOf(input));
  const probes = probesOf(problem).map(({ input, request }) => caseOf(input, request));
  const all = [...tests, ...tiny, ...probes];
  return { tests, tiny, probes, all, hash: hashOf(all.map(({ input }) => input).join()) };
}
