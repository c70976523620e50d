// The languages that run in the page. Each has one runtime, which runs one program at a time.
import type { Fixable } from '../../../checker/fix/workshop';
import { withPlainSpaces } from '../../../checker/judge/program';
import type { Cpp } from './cpp';
import type { RuntimeName } from './manifest';
import type { Python } from './python';

export class Runtimes {
  private readonly loaded: Partial<Record<RuntimeName, Python | Cpp>> = {};

  constructor(private readonly siteRoot: string) {}

  private async runtime(name: RuntimeName): Promise<Python | Cpp> {
    const Kind = name === 'python' ? (await import('./python')).Python : (await import('./cpp')).Cpp;
    this.loaded[name] ??= new Kind(this.siteRoot);
    return this.loaded[name];
  }

  /** Its `prepare` downloads, starts and compiles, and rejects with `RuntimeUnavailable` where it cannot. */
  async programOf(name: RuntimeName, source: string, onDownload: (fraction: number) => void): Promise<Fixable> {
    return (await this.runtime(name)).program(withPlainSpaces(source), onDownload);
  }

  /** Starts loading ahead of a run, which then joins it. If it fails, that run tries again and says so. */
  warmUp(name: RuntimeName): void {
    this.runtime(name)
      .then((runtime): Promise<unknown> => runtime.started())
      .catch(() => undefined);
  }
}
