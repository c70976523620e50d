// Windows builds of Node, the JDK and Python from conda-forge, to run under Wine.
import { existsSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { findProgram, run, StepFailed } from '../commands';
import { requirePrograms } from '../setup/system';

const PROGRAMS = resolve('.cache', 'windows');
/** Python 3.10 is the last whose recursion uses the thread's own stack. */
const PACKAGES = ['nodejs=22', 'openjdk=17', 'python=3.10'];

/** Wine's drive Z is the root folder. */
export const inWine = (path: string) => `Z:${path.replaceAll('/', '\\')}`;

/** Installs what is missing, and sets the environment in which `wine node` works. */
export function prepareWine(): void {
  requirePrograms([{ names: ['wine'], debian: ['wine', 'wine64'] }]);
  if (!existsSync(resolve(PROGRAMS, 'node.exe'))) {
    if (!findProgram('micromamba')) throw new StepFailed('Install micromamba, which fetches the Windows programs.');
    process.env.CONDA_OVERRIDE_WIN = '10';
    const target = ['--platform', 'win-64', '--prefix', PROGRAMS];
    run('micromamba', 'create', '--quiet', '--yes', ...target, '-c', 'conda-forge', ...PACKAGES);
  }
  // Wine would take this folder for Python's `Lib`.
  rmSync(resolve(PROGRAMS, 'lib'), { recursive: true, force: true });

  Object.assign(process.env, {
    LC_ALL: 'C.UTF-8',
    WINEPREFIX: resolve('.cache', 'wine'),
    WINEPATH: ['', 'Library/lib/jvm/bin', 'Library/bin'].map((folder) => inWine(resolve(PROGRAMS, folder))).join(';'),
    WINEDEBUG: '-all',
    // No offer to download .NET or a browser, and no debugger on a crash.
    WINEDLLOVERRIDES: 'mscoree=;mshtml=;winedbg.exe=',
  });
  run('wine', 'winecfg', '-v', 'win10');
}
