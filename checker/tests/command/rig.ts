import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { execa } from 'execa';
import { expect, onTestFinished } from 'vitest';

export const CHECKER = resolve('dist/dice-check.mjs');

/** One of the right programs in programs/, with each text replaced. */
export function program(name: string, ...edits: [string, string][]): string {
  return edits.reduce(
    (source, [from, to]) => {
      expect(source).toContain(from);
      return source.replace(from, to);
    },
    readFileSync(new URL(`programs/${name}`, import.meta.url), 'utf8'),
  );
}

/** A learner's computer: a folder of their files, and a temporary and a cache folder of its own. */
export function computer(files: Record<string, string | Buffer>) {
  const root = mkdtempSync(join(tmpdir(), 'learner-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const home = join(root, '내 문서');
  const temporary = join(root, 'temporary');
  mkdirSync(temporary);
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), contents);
  }
  const own = { TMPDIR: temporary, TEMP: temporary, XDG_CACHE_HOME: root, LOCALAPPDATA: root, LC_ALL: 'C' };
  const node = (parameters: string[], env = {}) =>
    execa(process.execPath, parameters, { cwd: home, env: { ...own, ...env }, reject: false, stdin: 'ignore' });
  const check = (...parameters: string[]) => node([CHECKER, ...parameters]);
  async function json(...parameters: string[]) {
    const { exitCode, stdout } = await check('--json', ...parameters);
    return { exitCode, ...JSON.parse(stdout) };
  }
  return { home, temporary, node, check, json };
}

export function unpacked(link: string): Record<string, string> {
  const text = gunzipSync(Buffer.from(link.replace(/.*\./, ''), 'base64url')).toString();
  const end = text.indexOf('\n');
  return { ...Object.fromEntries(new URLSearchParams(text.slice(0, end))), input: text.slice(end + 1) };
}
