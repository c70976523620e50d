import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../commands';
import { WASM_TARGET } from '../setup/rust';

const COMPILED = join(process.env.CARGO_TARGET_DIR ?? 'target', WASM_TARGET, 'wasm');

/** Each module's crate, and the folder that the page imports it from. */
export const WASM_MODULES = {
  'dice-web': 'common/engine/generated',
  'dice-judge': 'common/judge/generated',
};

/** A browser optimises a function only between its calls, so long loops call one named `…_batch`. */
const KEEP_BATCHES = '--no-inline=*_batch*';

function buildModule(crate: string, generated: string): void {
  const name = crate.replace('-', '_');
  const compiled = join(COMPILED, `${name}.wasm`);
  const module = join(generated, `${name}_bg.wasm`);
  const stamp = join(generated, 'source.sha256');
  run('cargo', 'build', '--locked', '--package', crate, '--profile', 'wasm', '--target', WASM_TARGET);
  const hash = createHash('sha256').update(readFileSync(compiled)).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return;
  run('cargo', 'run', '--locked', '--package', 'dice-bindgen', '--', compiled, generated);
  run('wasm-opt', KEEP_BATCHES, '-Os', '--gufa', '-Os', '--strip-debug', '--strip-producers', module, '-o', module);
  writeFileSync(stamp, hash);
}

/** Compiles the engine, and writes its modules, glue and types where the page imports them. */
export function buildWasm(): void {
  for (const [crate, generated] of Object.entries(WASM_MODULES)) buildModule(crate, generated);
}
