import { existsSync } from 'node:fs';
import { execaSync } from 'execa';
import which from 'which';
import type { Fixable } from '../../fix/workshop';
import { CannotRun } from '../cannot-run';
import { IS_WINDOWS } from '../process';
import type { Workspace } from '../workspace';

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
