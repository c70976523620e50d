import { readFileSync } from 'node:fs';
import { initSync as startEngine } from '../engine/generated/dice_web';
import { initSync as startJudge } from '../judge/generated/dice_judge';

const built = (path: string) => ({ module: readFileSync(new URL(`../${path}`, import.meta.url)) });

startEngine(built('engine/generated/dice_web_bg.wasm'));
startJudge(built('judge/generated/dice_judge_bg.wasm'));
