import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { offline } from '../tools/build/offline.ts';
import { runtimeFiles } from '../tools/build/runtime-files.ts';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Holds the page, and the workers that inherit it, to its own host. */
const CONTENT_POLICY = "default-src 'self' blob: data: 'unsafe-inline' 'unsafe-eval'; form-action 'none'";

/** One file compresses better than the many that lazy views would cut it into. */
const FIRST_VIEW = { name: 'page', tags: ['$initial' as const] };

const PUBLIC_URL = process.env.DICE_PUBLIC_URL?.replace(/#.*/, '') ?? '';

const head = (): Plugin => ({
  name: 'head',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) =>
      html
        .replace('%CONTENT_POLICY%', CONTENT_POLICY)
        .replace('%ICON%', `data:image/svg+xml,${encodeURIComponent(readFileSync(here('icon.svg'), 'utf8').trim())}`),
  },
});

/** Built first, and emitted here so that the service worker keeps it too. */
const oneFileEdition = (): Plugin => ({
  name: 'one-file-edition',
  apply: 'build',
  generateBundle() {
    const source = readFileSync(here('../.cache/one-file/index.html'));
    this.emitFile({ type: 'asset', fileName: 'dice-playground.html', source });
  },
});

export default defineConfig(({ mode }) => {
  const oneFile = mode === 'one-file';
  return {
    root: here('.'),
    base: './',
    publicDir: oneFile ? false : 'public',
    plugins: oneFile ? [head(), viteSingleFile()] : [head(), runtimeFiles(), oneFileEdition(), offline()],
    define: {
      ONE_FILE: oneFile,
      PUBLIC_URL: JSON.stringify(PUBLIC_URL),
    },
    worker: { format: 'es' },
    build: {
      outDir: here(oneFile ? '../.cache/one-file' : '../dist'),
      // The build empties it, since Vite's `rmSync` kills Node 23 to 24.13 on a Korean path in Windows.
      emptyOutDir: false,
      modulePreload: false,
      manifest: oneFile ? false : 'manifest.json',
      rolldownOptions: oneFile ? {} : { output: { codeSplitting: { groups: [FIRST_VIEW] } } },
      license: { fileName: 'licenses.json' },
    },
  };
});
