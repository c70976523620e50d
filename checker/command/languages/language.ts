import { existsSync } from 'node:fs';
import { execaSync } from 'execa';
import which from 'which';
import type { Fixable } from '../../fix/workshop';
import { withTimeLimit } from '../../judge/time-limit';
import { CannotRun } from '../cannot-run';
import { IS_WINDOWS, runProcess } from '../process';
import type { Workspace } from '../workspace';

export const COMPILE_SECONDS = 60;

export interface Submission {
  path: string;
  source: string;
  workspace: Workspace;
  stop: AbortSignal;
}

/** Compiles a submission where that is needed. Throws `CannotRun`. */
export type Language = (submission: Submission) => Promise<Fixable>;

export type Tool = 'java' | 'cpp' | 'c' | 'python';

/** `which` cannot see the aliases by which the Microsoft Store and Python's install manager provide programs. */
const isWindowsAlias = (name: string) =>
  IS_WINDOWS && /^[\w.+-]+$/.test(name) && !execaSync('where', [`$PATH:${name}`], { reject: false }).failed;

export const findProgram = (name: string) =>
  which.sync(name, { nothrow: true }) ?? (isWindowsAlias(name) ? name : undefined);

/** The first of `names` on PATH, or else `elsewhere`. */
export function requireTool(tool: Tool, names: string[], elsewhere?: string): string {
  const found = names.map(findProgram).find(Boolean);
  if (found) return found;
  if (elsewhere && existsSync(elsewhere)) return elsewhere;
  throw new CannotRun((words) => words.missingTool[tool]);
}

/** Gives the compiler's messages if it refuses. */
export async function compile({ workspace, stop }: Submission, command: string[]): Promise<string | undefined> {
  const { ending, output, stderr } = await withTimeLimit(COMPILE_SECONDS, stop, (interrupt) =>
    runProcess(workspace.launch(...command), interrupt),
  );
  return ending === 'finished' ? undefined : stderr + output;
}
