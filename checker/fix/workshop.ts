// What the search needs of a language. The page provides it with workers, and the command with processes.
import type { Execution, Program } from '../judge/program';
import { withTimeLimit } from '../judge/time-limit';
import type { Code } from './code';
import type { Change } from './edits';
import { holds, switched, withoutRefused } from './switched';

/** A compiler may keep quiet about one error until another is gone. */
const MOST_COMPILES = 5;
/** For a run that its own count of statements fails to end. */
const TRIAL_SECONDS = 2;

/** A quick run, which ends by itself, unfinished, after about so many statements. */
export type Trial = (input: string, statements: number, stop: AbortSignal) => Promise<Execution>;

/** A program that the search can work on. The page loads a workshop only after a failure. */
export type Fixable = Program & { workshop?: () => Workshop | Promise<Workshop> };

export interface Workshop {
  codeOf(source: string): Code;
  /** As any program is run. Undefined where it does not compile. */
  programOf(source: string, stop: AbortSignal): Promise<Program | undefined>;
  /** One for each change that compiles. */
  trialsOf(code: Code, changes: Change[], stop: AbortSignal): Promise<(Trial | undefined)[]>;
}

/** Stopping a run would cost its interpreter, and a trial is soon over anyway. So `stop` only ends the waiting for one. */
export async function runTrial(program: Program, input: string, request: string, stop: AbortSignal) {
  await program.prepare?.(stop);
  return withTimeLimit(TRIAL_SECONDS, new AbortController().signal, (interrupt) =>
    program.execute(input, interrupt, request),
  );
}

/** `compile` gives the trial that each number chooses, or else the compiler's messages. */
export async function switchedTrials(
  code: Code,
  changes: Change[],
  compile: (text: string) => Promise<((number: number) => Trial) | string>,
): Promise<(Trial | undefined)[]> {
  let text = switched(code, changes);
  for (let compiles = 0; compiles < MOST_COMPILES; compiles++) {
    const compiled = await compile(text);
    if (typeof compiled !== 'string') {
      return changes.map(({ edits }, index) =>
        edits.length === 0 || holds(text, index + 1) ? compiled(index + 1) : undefined,
      );
    }
    const fewer = withoutRefused(text, compiled);
    if (fewer === text) break;
    text = fewer;
  }
  return [];
}
