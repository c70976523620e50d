// The languages that run in the page. Each has one runtime, which runs one program at a time.
import { withPlainSpaces } from '../../../checker/judge/program';
import type { Cpp } from './cpp';
import type { RuntimeName } from './manifest';
import type { Python } from './python';

const loaded: Partial<Record<RuntimeName, Python | Cpp>> = {};

async function runtimeOf(siteRoot: string, name: RuntimeName): Promise<Python | Cpp> {
  if (ONE_FILE) throw new Error('The one-file edition runs no programs');
  const Kind = name === 'python' ? (await import('./python')).Python : (await import('./cpp')).Cpp;
  loaded[name] ??= new Kind(siteRoot);
  return loaded[name];
}

/** Its `prepare` downloads, starts and compiles, and rejects with `RuntimeUnavailable` where it cannot. */
export async function programOf(
  siteRoot: string,
  name: RuntimeName,
  source: string,
  onDownload: (fraction: number) => void,
) {
  return (await runtimeOf(siteRoot, name)).program(withPlainSpaces(source), onDownload);
}

/** Starts loading ahead of a run, which then joins it. If it fails, that run tries again and says so. */
export function warmUp(name: RuntimeName, siteRoot: string): void {
  runtimeOf(siteRoot, name)
    .then((runtime): Promise<unknown> => runtime.started())
    .catch(() => undefined);
}
