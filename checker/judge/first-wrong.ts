// Makes the runs that the locator needs, under the judge's time limit.
import { editInput, withRun } from '../../common/engine';
import { type Located, locate as locateInRuns, probes, type TracedRun, traceRequest } from '../../common/judge';
import { type Attempt, attempt, differsInSpacing, MOST_SEARCHED_CHARACTERS, secondsOn } from './attempt';
import type { Execution, Program } from './program';
import { withTimeLimit } from './time-limit';

/** After so long no further probe is begun, and after as long again no shorter input. */
const PATIENCE_MS = 3000;

/** A program that prints nothing and reads nothing has not begun, so it has no wrong step. */
function canLocate({ execution, expected, onlyPrints }: Attempt, program: Program): boolean {
  if (onlyPrints || execution.readInput === false) return false;
  const { ending, output } = execution;
  if (ending === 'finished') return output.length <= MOST_SEARCHED_CHARACTERS && !differsInSpacing(output, expected);
  // Only the tracer can cut an endless loop short.
  return ending === 'crashed' || (ending !== 'unrunnable' && !!program.isTraceable);
}

function asRun(input: string, { ending, output, trace }: Execution): TracedRun {
  return { input, output: output.slice(0, MOST_SEARCHED_CHARACTERS), finished: ending === 'finished', trace };
}

export async function tracedRun(program: Program, input: string, stop: AbortSignal): Promise<TracedRun> {
  await program.prepare?.(stop);
  const request = program.isTraceable ? traceRequest(input) : undefined;
  const run = (interrupt: AbortSignal) => program.execute(input, interrupt, request);
  return asRun(input, await withTimeLimit(secondsOn(input), stop, run));
}

/** The fewest of a failing input's first steps after which the answer is wrong. */
async function fewestWrongSteps(
  program: Program,
  input: string,
  steps: number,
  isMonotone: boolean,
  stop: AbortSignal,
) {
  const deadline = performance.now() + PATIENCE_MS;
  let [right, wrong] = [0, steps];
  while (right + 1 < wrong) {
    const from = isMonotone ? Math.floor((right + wrong) / 2) : right + 1;
    const shorter = editInput(input, 0, { removeSteps: { from, count: steps - from } });
    if (shorter === undefined || performance.now() > deadline) return undefined;
    const { execution, isAnswerRight } = await attempt(program, shorter, stop);
    // A program may crash on an input too short for it, which says nothing of its output.
    if (execution.ending !== 'finished') return undefined;
    if (isAnswerRight) right = from;
    else wrong = from;
  }
  return wrong;
}

/** With two faults, or one that a wall hides, a probe may show the wrong value that the failing case does not. */
async function clearerFailure(program: Program, probed: TracedRun[], stop: AbortSignal) {
  for (const probe of probed) {
    const others = probed.filter((other) => other !== probe);
    const { firstWrong } = locateInRuns(probe, others);
    if (firstWrong?.kind !== 'value' || !firstWrong.rule) continue;
    const steps = withRun(probe.input, (run) => run.summary().steps) ?? 0;
    for (let from = Math.max(firstWrong.step, 1); from <= steps; from++) {
      const input =
        from < steps ? editInput(probe.input, 0, { removeSteps: { from, count: steps - from } }) : probe.input;
      const failure = await attempt(program, input ?? probe.input, stop);
      if (failure.execution.ending !== 'finished') return undefined;
      if (failure.isAnswerRight) continue;
      const located = locateInRuns(await tracedRun(program, failure.input, stop), probed);
      return located.firstWrong?.kind === 'value' ? { located, failure } : undefined;
    }
  }
  return undefined;
}

export interface Location {
  located: Located;
  /** The case that it is about. */
  failure: Attempt;
}

/** With `mayChangeCase`, another failing case is taken where that shows more. */
export async function locate(
  program: Program,
  failure: Attempt,
  stop: AbortSignal,
  mayChangeCase = false,
): Promise<Location | undefined> {
  const { input, execution } = failure;
  const summary = withRun(input, (run) => run.summary());
  if (!summary || !canLocate(failure, program)) return undefined;

  const deadline = performance.now() + PATIENCE_MS;
  const failing = program.isTraceable ? await tracedRun(program, input, stop) : asRun(input, execution);
  const probed: TracedRun[] = [];
  for (const probe of failing.trace === undefined ? [] : probes(summary.problem)) {
    if (probed.length < 2 || performance.now() < deadline) probed.push(await tracedRun(program, probe.input, stop));
  }
  const located = locateInRuns(failing, probed);
  const { firstWrong, rules } = located;
  const isUnexplained = rules.some(({ rule, state }) => state === 'wrong' && rule !== firstWrong?.rule);
  const needsClearer =
    mayChangeCase && isUnexplained && firstWrong?.kind !== 'value' && execution.ending === 'finished';
  const clearer = needsClearer && (await clearerFailure(program, probed, stop));
  if (clearer) return clearer;
  if (firstWrong || located.isUnfinished || execution.ending !== 'finished') return { located, failure };

  // Where each move prints, a wrong line stays wrong. A wrong total may come right again.
  const step = await fewestWrongSteps(program, input, summary.steps, summary.problem === '14499', stop);
  return { located: step ? { ...located, firstWrong: { kind: 'shorter', step } } : located, failure };
}
