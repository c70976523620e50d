import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './commands';
import { WASM_TARGET } from './rust';

const COMPILED = join(process.env.CARGO_TARGET_DIR ?? 'target', WASM_TARGET, 'wasm', 'dice_web.wasm');
const GENERATED = 'www/src/engine/generated';
const MODULE = join(GENERATED, 'dice_web_bg.wasm');
const STAMP = join(GENERATED, 'source.sha256');

/** Compiles the engine, and writes its module, glue and types where the page imports them. */
export function buildWasm(): void {
  run('cargo', 'build', '--locked', '--package', 'dice-web', '--profile', 'wasm', '--target', WASM_TARGET);
  const hash = createHash('sha256').update(readFileSync(COMPILED)).digest('hex');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === hash) return;
  run('cargo', 'run', '--locked', '--package', 'dice-bindgen', '--', COMPILED, GENERATED);
  run('wasm-opt', '-Os', '--gufa', '-Os', '--strip-debug', '--strip-producers', MODULE, '-o', MODULE);
  writeFileSync(STAMP, hash);
}
