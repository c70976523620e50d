// npm run bench:locate [FOLDER] [-- --mutants N --cache FOLDER --list --fixes N]
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { runnerImport } from 'vite';
import { buildWasm } from '../../build/wasm';
import { prepareRust } from '../../setup/rust';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    mutants: { type: 'string', default: '30' },
    cache: { type: 'string' },
    fixes: { type: 'string', default: '0' },
    list: { type: 'boolean', default: false },
  },
});
const fromCaller = (path: string) => resolve(process.env.INIT_CWD ?? '.', path);

prepareRust();
buildWasm();
// The checker imports its wasm and its tracers' source in Vite's way.
const { module } = await runnerImport<typeof import('./report')>(resolve('tools/bench/locate/report.ts'));
await module.benchLocator({
  folder: positionals[0] && fromCaller(positionals[0]),
  mutants: Number(values.mutants),
  cache: values.cache && fromCaller(values.cache),
  list: values.list,
  fixes: Number(values.fixes),
});
