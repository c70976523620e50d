import { readFileSync } from 'node:fs';
import { initSync } from '../../src/engine/generated/dice_web';

initSync({ module: readFileSync(new URL('../../src/engine/generated/dice_web_bg.wasm', import.meta.url)) });
