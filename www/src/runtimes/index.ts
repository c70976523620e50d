// The languages that run in the page. Each has one runtime, which runs one program at a time.
import { withPlainSpaces } from '../../../checker/judge/program';
import type { RuntimeName } from './manifest';

async function runtimeOf(name: RuntimeName) {
  if (ONE_FILE) throw new Error('The one-file edition runs no programs');
  return name === 'python' ? (await import('./python')).python : (await import('./cpp')).cpp;
}

/** Its `prepare` downloads, starts and compiles, and rejects with `RuntimeUnavailable` where it cannot. */
export async function programOf(name: RuntimeName, source: string, onDownload: (fraction: number) => void) {
  return (await runtimeOf(name)).program(withPlainSpaces(source), onDownload);
}

/** Starts loading ahead of a run, which then joins it. If it fails, that run tries again and says so. */
export function warmUp(name: RuntimeName): void {
  runtimeOf(name)
    .then((runtime): Promise<unknown> => runtime.started())
    .catch(() => undefined);
}
