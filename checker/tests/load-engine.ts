import { readFileSync } from 'node:fs';
import { initSync as startEngine } from '../engine/generated/dice_web';
import { initSync as startLocator } from '../locator/generated/dice_locator';

const built = (path: string) => ({ module: readFileSync(new URL(`../${path}`, import.meta.url)) });

startEngine(built('engine/generated/dice_web_bg.wasm'));
startLocator(built('locator/generated/dice_locator_bg.wasm'));
