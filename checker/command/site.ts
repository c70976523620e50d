// Where links point, and how one is opened.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { execa } from 'execa';
import { findProgram } from './languages/language';
import { IS_WINDOWS } from './process';

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { win32: 'explorer', darwin: 'open' };

/** Writes a page that outlives this run, in the user's cache folder, and gives its path. */
function keep(name: string, contents: string | Buffer): string {
  const caches = (IS_WINDOWS ? process.env.LOCALAPPDATA : process.env.XDG_CACHE_HOME) || join(homedir(), '.cache');
  const folder = join(caches, 'dice-playground');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

/** The site that this file came from or, where that is not known, the one-file edition that it carries. */
export function siteAddress(): string {
  if (DOWNLOADED_FROM || PUBLIC_URL) return DOWNLOADED_FROM || PUBLIC_URL;
  const page = gunzipSync(Buffer.from(PACKED_PAGE, 'base64'));
  const beside = new URL('dice-playground.html', import.meta.url);
  if (existsSync(beside) && readFileSync(beside).equals(page)) return beside.href;
  const version = createHash('sha256').update(page).digest('hex').slice(0, 8);
  return pathToFileURL(keep(`page-${version}.html`, page)).href;
}

/** False where there is nothing to open it with. */
export function openLink(link: string): boolean {
  const opener = findProgram(OPENERS[process.platform] ?? 'xdg-open');
  if (!opener) return false;
  // Systems drop the fragment of a file's address, and Windows cuts a long one, so those go by way of a page.
  const isFragile = IS_WINDOWS || link.startsWith('file:');
  const forward = `<!doctype html><script>location.replace(${JSON.stringify(link)})</script>`;
  const target = isFragile ? keep('open.html', forward) : link;
  execa(opener, [target], { detached: true, windowsHide: false, stdio: 'ignore', reject: false }).unref();
  return true;
}
