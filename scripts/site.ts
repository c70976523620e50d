import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { StepFailed } from './commands';

export const FIRST_LOAD_LIMIT = 150_000;

/** The gzipped size of all that a first visit fetches, the service worker included. */
export function firstLoadBytes(): number {
  const assets = readdirSync('dist/assets').map((name) => `assets/${name}`);
  const files = ['index.html', 'sw.js', 'manifest.webmanifest', ...assets];
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0);
}

export async function buildSite(): Promise<void> {
  const address = process.env.DICE_PUBLIC_URL;
  if (address && !/^https?:\/\/./.test(address))
    throw new StepFailed('DICE_PUBLIC_URL must begin with https:// or http://.');
  for (const mode of ['production', 'one-file'])
    await build({ configFile: 'www/vite.config.ts', mode, logLevel: 'warn' });
  copyFileSync('.cache/one-file/index.html', 'dist/dice-playground.html');

  const bytes = firstLoadBytes();
  console.error(`Built dist/. First load: ${(bytes / 1000).toFixed(1)} kB gzipped.`);
  if (bytes > FIRST_LOAD_LIMIT) throw new StepFailed(`That is above the limit of ${FIRST_LOAD_LIMIT / 1000} kB.`);
}
