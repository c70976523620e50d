import { prepareBrowser } from './browser';
import { main, run } from './commands';
import { prepareCompilers } from './compilers';
import { checkPython } from './python';
import { prepareRust, prepareRustLinters } from './rust';
import { buildSite } from './site';
import { buildWasm } from './wasm';

await main(async () => {
  prepareRust();
  prepareRustLinters();
  run('cargo', 'fmt', '--all', '--check');
  run('cargo', 'clippy', '--locked', '--workspace', '--all-targets', '--', '--deny', 'warnings');
  run('cargo', 'test', '--locked');

  checkPython();

  buildWasm();
  run('biome', 'ci', '--error-on-warnings');
  run('tsc', '--project', 'www');
  run('tsc', '--project', 'command');
  run('tsc', '--project', '.');
  prepareCompilers();
  run('vitest', 'run', '--config', 'www/vitest.config.ts');

  await buildSite();
  run('vitest', 'run', '--config', 'command/vitest.config.ts');
  prepareBrowser();
  run('playwright', 'test', '--config', 'www/playwright.config.ts');
});
