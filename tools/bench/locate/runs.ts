// Runs a program under its tracer, on the locator's probes and on inputs that may fail it.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { execa } from 'execa';
import { CannotRun } from '../../../checker/command/cannot-run';
import { Jvm, javaProgram } from '../../../checker/command/languages/java';
import { Workspace } from '../../../checker/command/workspace';
import type { Program } from '../../../checker/judge/program';
import { tracedRun } from '../../../checker/judge/runs';
import { type Problem, randomInput, withRun } from '../../../common/engine';
import { probes, type TracedRun } from '../../../common/judge';
import { quickCpp } from '../quick-cpp';

/** Rows, columns and steps. The first is as small as a shrunk case. */
const SIZES = [
  [2, 3, 5],
  [3, 3, 12],
  [4, 3, 30],
  [5, 6, 60],
] as const;
const DICE = [5, 6, 9, 14];
const NEVER = new AbortController().signal;

export interface Runs {
  /** Up to the first that fails. */
  cases: TracedRun[];
  probes: TracedRun[];
}

function casesOf(problem: Problem): string[] {
  return SIZES.map(([rows, columns, steps], index) => {
    const size = problem === '2116' ? { rows: 0, columns: 0, steps: DICE[index] ?? 0 } : { rows, columns, steps };
    return randomInput({ problem, size, seed: 100 + index }) ?? '';
  });
}

export const isRight = ({ input, output, finished }: TracedRun) =>
  finished && !withRun(input, (run) => run.diagnose(output).difference);

/** A process for each run would take ten times as long. The tracer ends any endless loop. */
class PythonServer {
  private readonly process = execa(process.platform === 'win32' ? 'python' : 'python3', ['-B', 'serve.py'], {
    cwd: 'tools/bench/locate',
    env: { PYTHONPATH: resolve('checker/python'), PYTHONHASHSEED: '0', PYTHONUTF8: '1' },
    buffer: false,
    stderr: 'ignore',
  });
  private readonly replies = this.process[Symbol.asyncIterator]();

  program = (source: string): Program => ({
    isTraceable: true,
    execute: async (input, _, request) => {
      this.process.stdin.write(`${JSON.stringify([source, input, request])}\n`);
      return JSON.parse((await this.replies.next()).value);
    },
  });

  end = () => this.process.stdin.end();
}

export class Runner {
  private server: PythonServer | undefined;
  private jvm: Jvm | undefined;
  private workspace: Workspace | undefined;

  /** Runs are kept in the folder `cache`. Empty it after changing a tracer or the probes. */
  constructor(private readonly cache?: string) {}

  /** Undefined where the source does not compile. Without `always`, a program that fails no case is not probed. */
  async runs(path: string, source: string, problem: Problem, always = false): Promise<Runs | undefined> {
    const kept =
      this.cache &&
      join(
        this.cache,
        createHash('sha256')
          .update(problem + always + source)
          .digest('hex'),
      );
    if (kept && existsSync(kept)) return JSON.parse(gunzipSync(readFileSync(kept)).toString()).runs;
    const runs = await this.withProgram(path, source, async (program) => {
      const runs: Runs = { cases: [], probes: [] };
      for (const input of casesOf(problem)) {
        if (runs.cases.every(isRight)) runs.cases.push(await tracedRun(program, input, NEVER));
      }
      for (const { input } of always === runs.cases.every(isRight) ? probes(problem) : []) {
        runs.probes.push(await tracedRun(program, input, NEVER));
      }
      return runs.cases[0]?.trace === undefined ? undefined : runs;
    });
    if (kept && this.cache) {
      mkdirSync(this.cache, { recursive: true });
      writeFileSync(kept, gzipSync(JSON.stringify({ runs })));
    }
    return runs;
  }

  python(source: string): Program {
    this.server ??= new PythonServer();
    return this.server.program(source);
  }

  private async withProgram<T>(path: string, source: string, use: (program: Program) => Promise<T>) {
    if (path.endsWith('.py')) return use(this.python(source));
    this.workspace ??= new Workspace();
    const submission = { path, source, workspace: this.workspace, stop: NEVER };
    try {
      if (!path.endsWith('.java')) return await use(await quickCpp(submission));
      this.jvm ??= await Jvm.start(this.workspace, NEVER);
      return await use(await javaProgram(this.jvm, submission));
    } catch (error) {
      if (error instanceof CannotRun) return undefined;
      throw error;
    }
  }

  async end(): Promise<void> {
    this.server?.end();
    await this.jvm?.close();
    await this.workspace?.remove();
  }
}
