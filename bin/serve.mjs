import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { filesIn } from './files.mjs';

const DEFAULT_PORT = 4499;
const USAGE = `Usage: dice-playground [--port NUMBER] [--host [ADDRESS]]
       dice-playground check FILE [--problem ID] [--json]

Serves the playground on http://localhost:${DEFAULT_PORT}/. With "check", it runs
your program on the test set instead; see "dice-playground check --help".

  --port NUMBER     Listen on this port; 0 picks a free one.
  --host [ADDRESS]  Let phones connect: on every network, or on ADDRESS alone.`;

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

function readOptions() {
  // parseArgs has no optional values, so a bare --host is given one.
  const args = process.argv
    .slice(2)
    .map((word, index, all) =>
      word === '--host' && (all[index + 1] ?? '-').startsWith('-') ? '--host=0.0.0.0' : word,
    );
  try {
    return parseArgs({
      args,
      options: { port: { type: 'string' }, host: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
    }).values;
  } catch (error) {
    return fail(`${/** @type {Error} */ (error).message}\n\n${USAGE}`);
  }
}

/** @param {string} address */
const isLoopback = (address) => address === '::1' || /^(::ffff:)?127\./.test(address);

/** @param {string} address */
const isEveryNetwork = (address) => address === '0.0.0.0' || address === '::';

function networkAddresses() {
  const cards = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return cards.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address);
}

/**
 * What to print. It goes by the address that was bound, since a name can stand for any.
 * @param {string} address @param {number} port @param {string} [name] The host as it was given.
 */
function greeting(address, port, name) {
  const url = (/** @type {string} */ host) => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
  const local = `Dice Playground: ${url('localhost')}`;
  if (name === undefined) return [local];
  if (isLoopback(address)) {
    return [`Dice Playground: ${url(name)}`, 'Only this computer can open that. For phones, write --host alone.'];
  }
  const hosts = isEveryNetwork(address) ? networkAddresses() : [name];
  if (hosts.length === 0) return [local, 'This computer is on no network.'];
  return [
    ...(isEveryNetwork(address) ? [local] : []),
    ...hosts.map((host) => `For phones: ${url(host)}`),
    'Open that address on the projector too, so that QR codes point at it.',
  ];
}

const { port = String(DEFAULT_PORT), host, help } = readOptions();
if (help) {
  console.log(USAGE);
  process.exit(0);
}
if (!/^\d+$/.test(port) || Number(port) > 65535) fail(`The port must be a number from 0 to 65535, not "${port}".`);
if (host?.trim() === '') fail('--host= needs an address. To listen on every network, write --host alone.');

const site = fileURLToPath(new URL('../dist', import.meta.url));
if (!existsSync(site)) fail('The site is not built yet. Run `npm run build`.');

const server = createServer(filesIn(site));
server.on('error', (/** @type {NodeJS.ErrnoException} */ error) =>
  fail(
    error.code === 'EADDRINUSE'
      ? `Port ${port} is in use. Choose another with --port.`
      : `Cannot listen: ${error.message}`,
  ),
);
server.listen(Number(port), host ?? '127.0.0.1', () => {
  const bound = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(greeting(bound.address, bound.port, host).join('\n'));
});
