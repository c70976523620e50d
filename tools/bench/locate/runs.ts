// Runs a program under its tracer, on the locator's probes and on inputs that may fail it.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { CannotRun } from '../../../checker/command/cannot-run';
import { languageOf } from '../../../checker/command/languages';
import { Workspace } from '../../../checker/command/workspace';
import type { Workshop } from '../../../checker/fix/workshop';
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
export const OWN_PROGRAMS = 'checker/tests/locator/programs';
export const NEVER = new AbortController().signal;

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

async function runsOf(program: Program, problem: Problem, always: boolean): Promise<Runs | undefined> {
  const runs: Runs = { cases: [], probes: [] };
  for (const input of casesOf(problem)) {
    if (runs.cases.every(isRight)) runs.cases.push(await tracedRun(program, input, NEVER));
  }
  for (const { input } of always === runs.cases.every(isRight) ? probes(problem) : []) {
    runs.probes.push(await tracedRun(program, input, NEVER));
  }
  return runs.cases[0]?.trace === undefined ? undefined : runs;
}

export class Runner {
  private readonly workspace = new Workspace();
  /** By a file's extension. */
  private readonly workshops: Record<string, Pick<Workshop, 'programOf'> | undefined> = {};

  /** Runs and fixes are kept in the folder `cache`. Empty it after changing a tracer, the probes or the search. */
  constructor(private readonly cache?: string) {}

  async kept<T>(key: string, make: () => Promise<T>): Promise<T> {
    if (!this.cache) return make();
    const path = join(this.cache, createHash('sha256').update(key).digest('hex'));
    if (!existsSync(path)) {
      mkdirSync(this.cache, { recursive: true });
      writeFileSync(path, gzipSync(JSON.stringify({ runs: await make() })));
    }
    return JSON.parse(gunzipSync(readFileSync(path)).toString()).runs;
  }

  /** Undefined where the source does not compile. Without `always`, a program that fails no case is not probed. */
  runs(path: string, source: string, problem: Problem, always = false): Promise<Runs | undefined> {
    return this.kept(problem + always + source, async () => {
      const program = await this.program(path, source);
      return program && runsOf(program, problem, always);
    });
  }

  /** Undefined where the source does not compile. */
  async program(path: string, source: string): Promise<Program | undefined> {
    const [submission, extension] = [{ path, source, workspace: this.workspace, stop: NEVER }, extname(path)];
    try {
      this.workshops[extension] ??= extension.startsWith('.c')
        ? quickCpp(submission)
        : await (await languageOf(path)(submission)).workshop?.();
      return await this.workshops[extension]?.programOf(source, NEVER);
    } catch (error) {
      if (error instanceof CannotRun) return undefined;
      throw error;
    }
  }

  end = () => this.workspace.remove();
}
