// Programs run through execa, which finds Windows' .cmd files and quotes their paths and arguments.
import { execaSync } from 'execa';
import which from 'which';

/** A failure whose message says all that the user needs. */
export class StepFailed extends Error {}

export const findProgram = (name: string) => which.sync(name, { nothrow: true });

/** Runs a program. Its output goes to stderr, so that `npm pack` prints the tarball's name alone. */
export function run(program: string, ...parameters: string[]): void {
  const { failed } = execaSync(program, parameters, { stdio: ['ignore', 2, 2], reject: false });
  if (failed) throw new StepFailed(`Failed: ${program} ${parameters.join(' ')}`);
}

/** What a program prints, or null if it fails. */
export function outputOf(program: string, ...parameters: string[]): string | null {
  const { failed, stdout } = execaSync(program, parameters, { stdin: 'ignore', reject: false });
  return failed ? null : stdout.trim();
}

/** Runs a command's steps, and ends on a failed one without a stack trace. */
export async function main(steps: () => unknown): Promise<void> {
  try {
    await steps();
  } catch (error) {
    if (!(error instanceof StepFailed)) throw error;
    console.error(`\n${error.message}`);
    process.exit(1);
  }
}
