// The room's server under a lecture hall: every client fetches the page and Python at once, on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { finished } from 'node:stream/promises';
import { megabytes, report } from './rig';

const CLIENTS = 200;
const MOST_BYTES = 150e6;
/** Browsers ask for Brotli on localhost and behind https, and for gzip on a classroom's plain http. */
const ENCODINGS = 'gzip, deflate, br, zstd';

const filesUnder = (folder: string, pattern: RegExp) =>
  readdirSync(`dist/${folder}`, { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .map((name) => `${folder}/${name}`);

export async function benchRoom(): Promise<void> {
  // Only Linux tells another process's peak memory like this.
  if (process.platform !== 'linux') return;
  const server = spawn(process.execPath, ['bin/dice-playground.mjs', '--port=0', '--host=127.0.0.1']);
  try {
    const [address] = /http:\S+/.exec(String(await once(server.stdout, 'data'))) ?? [];
    const paths = ['', ...filesUnder('assets', /\./), ...filesUnder('python', /\.(mjs|wasm|zip|json)$/)];
    const visit = async () => {
      for (const path of paths) {
        const [response] = await once(
          get(address + path, { headers: { 'accept-encoding': ENCODINGS }, agent: false }),
          'response',
        );
        if (response.statusCode !== 200) throw new Error(`${path} gave ${response.statusCode}.`);
        await finished(response.resume());
      }
    };
    const start = performance.now();
    await Promise.all(Array.from({ length: CLIENTS }, visit));
    const seconds = ((performance.now() - start) / 1000).toFixed(0);
    const peak = 1024 * Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))?.[1]);
    const figure = `${megabytes(peak)}, in ${seconds} s`;
    report(`The server's peak memory, ${CLIENTS} clients`, figure, 'under 150 MB', peak < MOST_BYTES);
  } finally {
    server.kill();
  }
}
