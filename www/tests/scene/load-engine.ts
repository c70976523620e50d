import { readFileSync } from 'node:fs';
import { initSync as startEngine } from '../../src/engine/generated/dice_web';
import { initSync as startLocator } from '../../src/locate/generated/dice_locator';

const built = (path: string) => ({ module: readFileSync(new URL(`../../src/${path}`, import.meta.url)) });

startEngine(built('engine/generated/dice_web_bg.wasm'));
startLocator(built('locate/generated/dice_locator_bg.wasm'));
