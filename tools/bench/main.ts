// `npm run bench [-- PART]` prints the tables in docs/performance.md.
import { cpus } from 'node:os';
import { firstLoadBytes } from '../build/site';
import { main, StepFailed } from '../commands';
import { benchCommand } from './command';
import { benchCpp } from './cpp';
import { benchEngine } from './engine';
import { benchMyCode } from './my-code';
import { benchPage } from './page';
import { type Rig, report, startRig } from './rig';
import { benchRoom } from './room';
import { benchStalls } from './stalls';

const FIRST_LOAD_TARGET = 145_000;

function benchFirstLoad(): void {
  const bytes = firstLoadBytes();
  const target = `at most ${FIRST_LOAD_TARGET / 1000} kB`;
  report('First load, gzipped', `${(bytes / 1000).toFixed(0)} kB`, target, bytes <= FIRST_LOAD_TARGET);
}

const PARTS: Record<string, (rig: Rig) => unknown> = {
  engine: benchEngine,
  page: benchPage,
  stalls: benchStalls,
  'my-code': benchMyCode,
  cpp: benchCpp,
  command: benchCommand,
  room: benchRoom,
  'first-load': benchFirstLoad,
};

const asked = process.argv.slice(2);

await main(async () => {
  if (!asked.every((name) => name in PARTS)) throw new StepFailed(`The parts are: ${Object.keys(PARTS).join(', ')}.`);
  const rig = await startRig();
  try {
    console.log(`${cpus().length} × ${cpus()[0]?.model}, Chromium ${rig.version}\n`);
    console.log('| what | measured | target | holds |\n|---|---|---|---|');
    for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[name]?.(rig);
  } finally {
    await rig.stop();
  }
});
