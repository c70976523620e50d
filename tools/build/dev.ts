import { resolve } from 'node:path';
import { createServer } from 'vite';
import { main } from '../commands';
import { prepareRust } from '../setup/rust';
import { buildWasm } from './wasm';

await main(async () => {
  prepareRust();
  buildWasm();
  const server = await createServer({ configFile: 'www/vite.config.ts' });
  let pending: NodeJS.Timeout | undefined;
  const rebuild = () => {
    try {
      buildWasm();
      server.ws.send({ type: 'full-reload' });
    } catch (error) {
      // The compiler has said what is wrong, and the next save tries again.
      console.error(String(error));
    }
  };
  server.watcher.add(resolve('crates')).on('change', (path) => {
    if (!/\.(rs|toml)$/.test(path)) return;
    clearTimeout(pending);
    pending = setTimeout(rebuild, 100);
  });
  (await server.listen()).printUrls();
});
