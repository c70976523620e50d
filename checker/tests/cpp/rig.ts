import { readFileSync } from 'node:fs';
import { afterAll } from 'vitest';
import { languageOf } from '../../command/languages';
import { Workspace } from '../../command/workspace';

export const never = new AbortController().signal;

export function sample(name: string) {
  const source = readFileSync(new URL(`programs/${name}`, import.meta.url), 'utf8');
  return { source, lineOf: (tag: string) => source.split('\n').findIndex((line) => line.endsWith(`@${tag}`)) + 1 };
}

const workspaces: Workspace[] = [];
afterAll(() => Promise.all(workspaces.map((workspace) => workspace.remove())));

/** As the command compiles it. */
export async function compile(path: string, source: string) {
  const workspace = new Workspace();
  workspaces.push(workspace);
  return { workspace, program: await languageOf(path)({ path, source, workspace, stop: never }) };
}
