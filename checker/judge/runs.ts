// Single runs of a program, under the judge's time limit.
import type { Problem } from '../../common/engine';
import { type Finding, locate, locateByFix, probes, secondsOn, type TracedRun, traceRequest } from '../../common/judge';
import type { Execution, Program } from './program';
import { withTimeLimit } from './time-limit';

interface RunOptions {
  seconds?: number;
  /** A request to the tracer. */
  trace?: string | undefined;
}

/** The judge, the record and the fix all want the same traces. */
const traces = new WeakMap<Program, Map<string, Execution>>();

export async function runOn(program: Program, input: string, stop: AbortSignal, { seconds, trace }: RunOptions = {}) {
  const known = traces.get(program) ?? new Map<string, Execution>();
  const kept = known.get(`${trace} ${input}`);
  if (kept) return kept;
  await program.prepare?.(stop);
  const start = performance.now();
  const run = (interrupt: AbortSignal) => program.execute(input, interrupt, trace);
  const execution = await withTimeLimit(seconds ?? secondsOn(input), stop, run);
  if (execution.trace) traces.set(program, known.set(`${trace} ${input}`, execution));
  return { ...execution, seconds: (performance.now() - start) / 1000 } satisfies Execution;
}

export async function tracedRun(program: Program, input: string, stop: AbortSignal): Promise<TracedRun> {
  const request = program.isTraceable ? traceRequest(input) : undefined;
  const { output, ending, trace } = await runOn(program, input, stop, { trace: request });
  return { input, output, finished: ending === 'finished', trace };
}

/** On an input, and then on the probes. */
async function tracedRuns(program: Program, problem: Problem, input: string, stop: AbortSignal) {
  const runs: [TracedRun, ...TracedRun[]] = [await tracedRun(program, input, stop)];
  for (const probe of probes(problem)) runs.push(await tracedRun(program, probe.input, stop));
  return runs;
}

/** The program's variables, and what they hold at each step of an input. */
export async function readOn(program: Program, problem: Problem, input: string, stop: AbortSignal) {
  const [shown, ...probed] = await tracedRuns(program, problem, input, stop);
  const { states, matches } = locate(shown, probed);
  return { states, matches };
}

/** The finding with what a proved fix shows in place of any reading. Both programs are ready to be traced. */
export async function withFix(finding: Finding, program: Program, fixed: Program, stop: AbortSignal): Promise<Finding> {
  const { problem, case: failed } = finding;
  if (!failed || !program.isTraceable || !fixed.isTraceable) return finding;
  const runs = await tracedRuns(program, problem, failed.input, stop);
  const fixedRuns = await tracedRuns(fixed, problem, failed.input, stop);
  // That the output is wrong after fewer steps is a fact, and no reading.
  const shorter = finding.firstWrong?.kind === 'shorter' ? finding.firstWrong : undefined;
  const { rules, firstWrong = shorter, matches, states } = locateByFix(runs, fixedRuns);
  return { ...finding, rules, firstWrong, matches, states, noLine: undefined, conditions: undefined };
}
