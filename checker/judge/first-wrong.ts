// Lets the locator run a program, under the judge's time limit.
import { type Located, locateInProgram } from '../locator';
import { type Attempt, differsInSpacing, MOST_SEARCHED_CHARACTERS, secondsOn } from './attempt';
import type { Execution, Program } from './program';
import { withTimeLimit } from './time-limit';

const LOCATE_MS = 3000;

/** A program that prints nothing and reads nothing has not begun, so it has no wrong step. */
function canLocate({ execution, expected, onlyPrints }: Attempt, program: Program): boolean {
  if (onlyPrints || execution.readInput === false) return false;
  const { ending, output } = execution;
  if (ending === 'finished') return output.length <= MOST_SEARCHED_CHARACTERS && !differsInSpacing(output, expected);
  // Only the tracer can cut an endless loop short.
  return ending === 'crashed' || (ending !== 'unrunnable' && !!program.isTraceable);
}

export async function locate(program: Program, failure: Attempt, stop: AbortSignal): Promise<Located | undefined> {
  if (!canLocate(failure, program)) return undefined;
  async function trace(input: string, request?: string) {
    await program.prepare?.(stop);
    const { ending, output, stderr, trace }: Execution = await withTimeLimit(secondsOn(input), stop, (interrupt) =>
      program.execute(input, interrupt, request),
    );
    return { output, errors: stderr, finished: ending === 'finished', trace };
  }
  const run = (input: string) => trace(input);
  return locateInProgram(failure.input, program.isTraceable ? { run, trace } : { run }, LOCATE_MS);
}
