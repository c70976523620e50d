// A temporary folder that holds all that is compiled and written, so that nothing lands beside the learner's file.
import { existsSync, mkdirSync, mkdtempSync, realpathSync, unlinkSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { CASE_FILE } from '../cpp/toolchain';
import type { Execution } from '../judge/program';
import { withTimeLimit } from '../judge/time-limit';
import { type Launch, runProcess } from './process';
import { Server } from './server';

const COMPILE_SECONDS = 60;

export class Workspace {
  /** As programs will print it: on macOS the temporary folder lies behind a symbolic link. */
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'dice-check-')));

  private readonly servers = new Map<string, Server>();

  path = (name: string) => join(this.folder, name);

  /** Writes each text at its path, and makes the folders on the way. */
  add(files: Record<string, string>): void {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(this.path(name)), { recursive: true });
      // Writing over a file would have some file systems wait for the disk.
      if (existsSync(this.path(name))) unlinkSync(this.path(name));
      writeFileSync(this.path(name), text);
    }
  }

  /** Files are named from inside the folder, since some compilers cannot read a path with Korean in it. */
  launch = (command: string[], env = {}): Launch => ({
    command,
    cwd: this.folder,
    env: { TMPDIR: this.folder, ...env },
  });

  compile(command: string[], stop: AbortSignal, env = {}): Promise<Execution> {
    return withTimeLimit(COMPILE_SECONDS, stop, (interrupt) => runProcess(this.launch(command, env), interrupt));
  }

  runCase(launch: Launch, input: string, interrupt: AbortSignal): Promise<Execution> {
    this.add({ [CASE_FILE]: input });
    return runProcess(launch, interrupt, this.path(CASE_FILE));
  }

  /** The one that runs this command, started again if it has ended. */
  server(...command: string[]): Server {
    const known = this.servers.get(command.join());
    const server = known && !known.hasEnded ? known : new Server(this.launch(command));
    this.servers.set(command.join(), server);
    return server;
  }

  /** Not by `rmSync`, in which Node 23 to 24.13 dies on Windows if the path has Korean in it. */
  async remove(): Promise<void> {
    await Promise.all([...this.servers.values()].map((server) => server.end()));
    // Windows holds a program's file for a moment after it ends.
    await rm(this.folder, { recursive: true, force: true, maxRetries: 10 });
  }
}
