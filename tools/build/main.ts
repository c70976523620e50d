import { main } from '../commands';
import { prepareRust } from '../setup/rust';
import { buildSite } from './site';
import { buildWasm } from './wasm';

await main(async () => {
  prepareRust();
  buildWasm();
  await buildSite();
});
