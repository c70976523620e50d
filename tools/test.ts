// `npm test`, and with --quick `npm run test:quick`, which leaves out all that builds the site or runs a learner's program.
import { buildSite } from './build/site';
import { buildWasm } from './build/wasm';
import { main, run } from './commands';
import { prepareBrowser } from './setup/browser';
import { checkPython } from './setup/python';
import { prepareRust, prepareRustLinters } from './setup/rust';
import { COMPILERS, LINKER, PYTHON, requirePrograms } from './setup/system';

const QUICK_TESTS = ['tools/tests', 'common/tests/engine', 'checker/tests/judge', 'www/tests/state', 'www/tests/scene'];

function checkRust(): void {
  prepareRustLinters();
  run('cargo', 'fmt', '--all', '--check');
  run('cargo', 'clippy', '--locked', '--workspace', '--all-targets', '--', '--deny', 'warnings');
  run('cargo', 'test', '--locked');
}

function checkTypeScript(): void {
  run('biome', 'ci', '--error-on-warnings');
  for (const project of ['checker', 'www', '.']) run('tsc', '--project', project);
  run('knip', '--no-progress');
}

await main(async () => {
  const isQuick = process.argv.includes('--quick');
  requirePrograms([...LINKER, PYTHON, ...(isQuick ? [] : COMPILERS)]);
  prepareRust();
  checkRust();
  checkPython();
  buildWasm();
  checkTypeScript();
  if (isQuick) return run('vitest', 'run', ...QUICK_TESTS);

  await buildSite();
  run('vitest', 'run');
  prepareBrowser();
  run('playwright', 'test', '--config', 'www/playwright.config.ts');
});
