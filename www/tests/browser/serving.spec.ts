import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { expect, expectAnswer, inProject, link, TOWER, test } from './fixtures';

const COMMAND = inProject('bin/dice-playground.mjs');

async function start(command, ...flags) {
  const server = spawn(process.execPath, [command, '--port', '0', ...flags]);
  const printed = String(await once(server.stdout, 'data'));
  return { server, printed, address: printed.match(/http:\S+/)[0] };
}

test('with --host it prints the address for phones, and a busy port gets a plain message', async () => {
  const { server, printed, address } = await start(COMMAND, '--host', '127.0.0.1');
  const second = spawnSync(process.execPath, [COMMAND, '--port', new URL(address).port], { encoding: 'utf8' });
  server.kill();
  expect(printed).toContain('For phones: http://127.0.0.1:');
  expect([second.status, second.stderr]).toEqual([1, expect.stringContaining('is in use')]);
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
