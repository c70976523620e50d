// `npm run bench [-- engine | page | stalls | command]` prints the table in docs/performance.md.
import { cpus } from 'node:os';
import { FIRST_LOAD_LIMIT, firstLoadBytes } from '../build/site';
import { main } from '../commands';
import { benchCommand } from './command';
import { benchEngine } from './engine';
import { benchPage } from './page';
import { report, startRig } from './rig';
import { benchStalls } from './stalls';

const only = process.argv[2];

await main(async () => {
  const rig = await startRig();
  try {
    console.log(`${cpus().length} × ${cpus()[0]?.model}, Chromium ${rig.version}\n`);
    console.log('| what | measured | target | holds |\n|---|---|---|---|');
    if (!only || only === 'engine') await benchEngine(rig);
    if (!only || only === 'page') await benchPage(rig);
    if (!only || only === 'stalls') await benchStalls(rig);
    if (!only || only === 'command') benchCommand();
    const bytes = firstLoadBytes();
    const target = `at most ${FIRST_LOAD_LIMIT / 1000} kB`;
    report('First load, gzipped', `${(bytes / 1000).toFixed(0)} kB`, target, bytes <= FIRST_LOAD_LIMIT);
  } finally {
    await rig.stop();
  }
});
