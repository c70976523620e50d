import { appendFileSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { build, type Manifest, type ManifestChunk, type Plugin } from 'vite';
import { StepFailed } from '../commands';
import { buildCommand } from './command';
import { crateNotices, noticesText, takeBundleNotices, workboxNotices } from './licences';
import { staticPages } from './pages';

/** Above the target of 145 kB, for the reason in docs/performance.md. */
const FIRST_LOAD_LIMIT = 163_000;

const MANIFEST = '.cache/site-manifest.json';

/** The gzipped size of what the first view fetches, in the language that takes more. */
export function firstLoadBytes(): number {
  const chunks: Manifest = JSON.parse(readFileSync(MANIFEST, 'utf8'));
  const filesOf = (name: string): string[] => {
    const { file, imports = [], css = [], assets = [] } = chunks[name] as ManifestChunk;
    return [file, ...css, ...assets, ...imports.flatMap(filesOf)];
  };
  const bytesIn = (language: string) => {
    const files = new Set(['index.html', ...filesOf('index.html'), ...filesOf(`src/words/${language}/index.ts`)]);
    return [...files].reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0);
  };
  return Math.max(bytesIn('ko'), bytesIn('en'));
}

export async function buildSite(): Promise<void> {
  const address = process.env.DICE_PUBLIC_URL;
  if (address && !/^https?:\/\/./.test(address))
    throw new StepFailed('DICE_PUBLIC_URL must begin with https:// or http://.');
  const crates = crateNotices();
  const buildIn = (mode: string, ...plugins: Plugin[]) =>
    build({ configFile: 'www/vite.config.ts', mode, plugins, logLevel: 'warn' });

  for (const folder of ['dist', '.cache/one-file']) await rm(folder, { recursive: true, force: true });
  // The one-file edition travels alone, so it holds its own notices.
  await buildIn('one-file');
  const inOneFile = noticesText([...takeBundleNotices('.cache/one-file/licenses.json'), ...crates]);
  appendFileSync('.cache/one-file/index.html', `<!--\n${inOneFile.replaceAll('-->', '- ->')}-->\n`);

  await buildIn('production', staticPages(address));
  const inWorker = workboxNotices(readFileSync('dist/sw.js', 'utf8'));
  writeFileSync('dist/licenses.txt', noticesText([...takeBundleNotices('dist/licenses.json'), ...crates, ...inWorker]));
  renameSync('dist/manifest.json', MANIFEST);
  await buildCommand(crates);

  const bytes = firstLoadBytes();
  console.error(`Built dist/. First load: ${(bytes / 1000).toFixed(1)} kB gzipped.`);
  if (bytes > FIRST_LOAD_LIMIT) throw new StepFailed(`That is above the limit of ${FIRST_LOAD_LIMIT / 1000} kB.`);
}
