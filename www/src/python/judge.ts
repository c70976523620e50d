// Runs a program against a test set, and shrinks the first case that it fails.
import { type Diagnosis, type Problem, problemFacts, type TestCase, withRun } from '../engine';
import { isLoaded, type Result, runPython } from './runner';

export type Verdict = 'passed' | 'wrong' | 'error' | 'timeout';

export interface Attempt {
  input: string;
  result: Result;
  verdict: Verdict;
  diagnosis?: Diagnosis | undefined;
}

export interface Failure extends Attempt {
  name: string;
  shrunk: boolean;
  /** Mistakes that agree with the program on every case that it ran. */
  suspects: string[];
}

const SHRINK_MS = 6000;
/** After a first failure the other cases only add detail, so a slow program does not run them all. */
const AFTER_FAILURE_MS = 4000;

/** Blogs indent with non-breaking spaces and leave invisible marks, which Python refuses. */
const cleaned = (code: string) =>
  code.replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, ' ').replace(/[\u200b-\u200d\u2060\ufeff]/g, '');

async function attempt(code: string, input: string, stop: AbortSignal, limitMs?: number): Promise<Attempt> {
  const result = await runPython(cleaned(code), input, stop, limitMs);
  if (result.kind === 'timeout' || result.kind === 'flooded') return { input, result, verdict: 'timeout' };
  if (result.kind !== 'finished') return { input, result, verdict: 'error' };
  const diagnosis = withRun(input, (run) => run.diagnose(result.output));
  return { input, result, diagnosis, verdict: diagnosis?.difference ? 'wrong' : 'passed' };
}

/** Undefined where every case passes. */
export async function judge(
  code: string,
  problem: Problem,
  cases: TestCase[],
  stop: AbortSignal,
  report: { verdict: (verdict: Verdict) => void; shrinking: () => void },
): Promise<Failure | undefined> {
  let first: (Attempt & { name: string }) | undefined;
  let suspects = problemFacts(problem).mistakes;
  let deadline = Number.POSITIVE_INFINITY;
  for (const { name, input } of cases) {
    const tried = await attempt(code, input, stop);
    report.verdict(tried.verdict);
    suspects = suspects.filter((id) => !tried.diagnosis?.ruledOut.includes(id));
    if (!first && tried.verdict !== 'passed')
      [first, deadline] = [{ ...tried, name }, performance.now() + AFTER_FAILURE_MS];
    if (!isLoaded() || performance.now() > deadline) break;
  }
  if (!first) return undefined;

  suspects = suspects.filter((id) => first.diagnosis?.mistakes.includes(id));
  // Each try of a program that has to be stopped would cost the time limit and a new Python.
  if (first.verdict === 'timeout' || first.result.kind === 'fatal') return { ...first, suspects, shrunk: false };
  report.shrinking();
  const smallest = await shrink(code, first, suspects, stop);
  return { ...smallest, name: first.name, suspects, shrunk: smallest.input !== first.input };
}

const errorName = ({ result }: Attempt) => ('error' in result ? result.error.name : undefined);

/** Keeps a simpler input only if it fails in the same way, so that the diagnosis survives. */
async function shrink(code: string, failure: Attempt, suspects: string[], stop: AbortSignal): Promise<Attempt> {
  const deadline = performance.now() + SHRINK_MS;
  const failsAlike = (tried: Attempt) =>
    tried.verdict === failure.verdict &&
    errorName(tried) === errorName(failure) &&
    suspects.every((id) => tried.diagnosis?.mistakes.includes(id));
  let [smallest, index] = [failure, 0];
  while (performance.now() < deadline) {
    const candidate = withRun(smallest.input, (run) => run.simpler(index));
    if (candidate === undefined) break;
    const tried = await attempt(code, candidate, stop, Math.max(1, deadline - performance.now()));
    [smallest, index] = failsAlike(tried) ? [tried, 0] : [smallest, index + 1];
  }
  return smallest;
}
