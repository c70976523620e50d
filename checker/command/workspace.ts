// A temporary folder that holds all that is compiled and written, so that nothing lands beside the learner's file.
import { mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Execution } from '../judge/program';
import { type Launch, runProcess } from './process';

export const CASE_FILE = 'input.txt';

export class Workspace {
  /** As programs will print it: on macOS the temporary folder lies behind a symbolic link. */
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'dice-check-')));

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

  /** Not `rmSync`, in which Node 23 to 24.13 dies on Windows if the path has Korean in it. */
  remove(name = ''): Promise<void> {
    // Windows holds a program's file for a moment after it ends.
    return rm(this.path(name), { recursive: true, force: true, maxRetries: 10 });
  }
}
