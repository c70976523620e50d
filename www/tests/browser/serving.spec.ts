import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { expect, expectAnswer, inProject, link, TOWER, test } from './fixtures';

const COMMAND = inProject('bin/dice-playground.mjs');

async function start(command, ...flags) {
  const server = spawn(process.execPath, [command, '--port', '0', ...flags]);
  const printed = String(await once(server.stdout, 'data', { signal: AbortSignal.timeout(30_000) }));
  return { server, printed, address: printed.match(/http:\S+/)[0] };
}

test('a loopback --host is not offered to phones, and a busy port gets a plain message', async () => {
  const { server, printed, address } = await start(COMMAND, '--host', '127.0.0.1');
  const second = spawnSync(process.execPath, [COMMAND, '--port', new URL(address).port], { encoding: 'utf8' });
  server.kill();
  expect(printed).toContain('Dice Playground: http://127.0.0.1:');
  expect(printed).not.toContain('For phones: http');
  expect([second.status, second.stderr]).toEqual([1, expect.stringContaining('is in use')]);
});

test('an empty --host= is refused', () => {
  const { status, stderr } = spawnSync(process.execPath, [COMMAND, '--port', '0', '--host='], {
    encoding: 'utf8',
    timeout: 30_000,
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining('needs an address')]);
});

const served = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  room: async ({}, use) => {
    const { server, address } = await start(COMMAND, '--host', '127.0.0.1');
    await use({ address, pid: server.pid });
    server.kill();
  },
});

/** Resolves once the headers are in. The body comes as it was sent, not unpacked. */
const ask = async (url, headers = {}) => (await once(get(url, { headers, agent: false }), 'response'))[0];
const built = (path) => readFileSync(inProject(`dist/${path}`));
const pythonWasm = () => `python/${readdirSync(inProject('dist/python'))[0]}/pyodide.asm.wasm`;
const GZIP = { 'accept-encoding': 'gzip' };

served('a bad request is refused, and the next one is served', async ({ room }) => {
  const statusOf = async (path, headers?) => (await ask(room.address + path, headers)).resume().statusCode;
  expect(await statusOf('', { range: 'bytes=10-5' })).toBe(416);
  expect(await statusOf('', { range: 'bytes=99999999-' })).toBe(416);
  expect(await statusOf('', { range: 'nonsense' })).toBe(200);
  expect(await statusOf('%E0%A4%A')).toBe(400);
  expect(await statusOf('..%2Fpackage.json')).toBe(403);
  expect(await statusOf('missing')).toBe(404);
  expect(await statusOf('assets/', GZIP)).toBe(404);
  expect(await statusOf('missing.js', GZIP)).toBe(404);
  expect(await statusOf('..%2Fpackage.json', GZIP)).toBe(403);
  expect(await statusOf('23288')).toBe(301);
  expect(await statusOf('')).toBe(200);
});

served('a range is of the plain file, and an unchanged file is not sent again', async ({ room }) => {
  const part = await ask(room.address + pythonWasm(), { ...GZIP, range: 'bytes=5-5004' });
  expect(part.headers['content-type']).toBe('application/wasm');
  expect(await buffer(part)).toEqual(built(pythonWasm()).subarray(5, 5005));
  const again = await ask(room.address + pythonWasm(), { 'if-none-match': part.headers.etag });
  expect(again.resume().statusCode).toBe(304);
  const { etag } = (await ask(room.address, GZIP)).resume().headers;
  expect((await ask(room.address, { ...GZIP, 'if-none-match': etag })).resume().statusCode).toBe(304);
});

served('the checker comes with the address that it was fetched by', async ({ room }) => {
  const text = String(await buffer(await ask(`${room.address}dice-check.mjs`)));
  expect(text.split('\n')[1]).toBe(`const DOWNLOADED_FROM = "${room.address}";`);
});

served('40 phones load at once, compressed, and those that leave hold no file open', async ({ room }) => {
  const paths = ['index.html', ...readdirSync(inProject('dist/assets')).map((name) => `assets/${name}`)];
  const load = async (path) => {
    const response = await ask(room.address + path, GZIP);
    const sent = await buffer(response);
    const body = response.headers['content-encoding'] === 'gzip' ? gunzipSync(sent) : sent;
    expect(body.equals(built(path))).toBe(true);
    if (body.length > 10_000) expect(sent.length).toBeLessThan(body.length * 0.6);
  };
  const leave = async (headers) => (await ask(room.address + pythonWasm(), headers)).destroy();
  const phone = async (_, index) => {
    for (const path of paths) await load(path);
    await (index % 10 === 0 ? load(pythonWasm()) : leave(index % 2 ? GZIP : {}));
  };
  await Promise.all(Array.from({ length: 40 }, phone));

  // Only Linux lists a process's open files like this.
  if (process.platform !== 'linux') return;
  const openFiles = () => spawnSync('ls', ['-l', `/proc/${room.pid}/fd`], { encoding: 'utf8' }).stdout;
  await expect.poll(openFiles).toMatch(/socket/);
  await expect.poll(openFiles).not.toContain('/dist/');
});

test('the site and the one-file edition carry the notices of their libraries', () => {
  for (const file of ['licenses.txt', 'dice-playground.html']) {
    const text = String(built(file));
    for (const library of ['preact', 'serde', 'wasm-bindgen']) expect(text).toMatch(new RegExp(`^${library} \\d`, 'm'));
    expect(text).toContain('Permission is hereby granted');
  }
});

test('alt text in CSS `content`, which needs Safari 17.4, stands only under @supports', () => {
  const sheets = readdirSync(inProject('dist/assets')).filter((name) => name.endsWith('.css'));
  const css = sheets.map((name) => built(`assets/${name}`)).join('');
  const unguarded = css.replaceAll(/@supports \(content:[^{]*\{.*?\}\}/g, '');
  expect(unguarded).toContain('content:');
  expect(unguarded.match(/[{;]content:[^;}]*\/ ?"[^;}]*/g)).toBeNull();
});

test('the packed command serves the site from outside the checkout', async ({ page }) => {
  const folder = mkdtempSync(join(tmpdir(), 'dice-playground-'));
  const npm = (command, cwd) => execSync(`npm ${command}`, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();
  // Packs a copy without its scripts: npm 10 would rebuild dist/ under the other tests.
  const { scripts, ...manifest } = JSON.parse(readFileSync(inProject('package.json'), 'utf8'));
  const bundled = npm('ls --omit=dev --all --parseable', inProject('')).split('\n').slice(1);
  for (const path of [...manifest.files, ...bundled.map((found) => relative(inProject(''), found))])
    cpSync(inProject(path), join(folder, 'copy', path), { recursive: true });
  writeFileSync(join(folder, 'copy/package.json'), JSON.stringify(manifest));
  const tarball = npm('pack --silent ./copy', folder);
  npm(`install --prefix . --offline --no-audit "./${tarball}"`, folder);
  const { server, printed, address } = await start(
    join(folder, 'node_modules/dice-playground/bin/dice-playground.mjs'),
  );
  try {
    expect(printed).toContain('http://localhost:');
    await page.goto(address.replace('localhost', '127.0.0.1') + link(TOWER));
    await expectAnswer(page, '35');
  } finally {
    server.kill();
    rmSync(folder, { recursive: true });
  }
});
