// A temporary folder that holds all that is compiled and written, so that nothing lands beside the learner's file.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Execution } from '../judge/program';
import { type Launch, runProcess } from './process';

export const CASE_FILE = 'input.txt';

export class Workspace {
  readonly folder = mkdtempSync(join(tmpdir(), 'dice-check-'));

  path = (name: string) => join(this.folder, name);

  write(name: string, text: string): void {
    writeFileSync(this.path(name), text);
  }

  /** Files are named from inside the folder, since some compilers cannot read a path with Korean in it. */
  launch = (...command: string[]): Launch => ({ command, cwd: this.folder, env: { TMPDIR: this.folder } });

  runCase(launch: Launch, input: string, interrupt: AbortSignal): Promise<Execution> {
    this.write(CASE_FILE, input);
    return runProcess(launch, interrupt, this.path(CASE_FILE));
  }

  remove(): void {
    // Windows holds a program's file for a moment after it ends.
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 10 });
  }
}
