import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { offline } from './build/offline.ts';
import { PYTHON_FILES, PYTHON_FOLDER, pythonFiles } from './build/python-files.ts';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Holds the page, and the Python worker that inherits it, to its own host. */
const CONTENT_POLICY = "default-src 'self' blob: data: 'unsafe-inline' 'unsafe-eval'; form-action 'none'";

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

export default defineConfig(({ mode }) => {
  const oneFile = mode === 'one-file';
  return {
    root: here('.'),
    base: './',
    publicDir: oneFile ? false : 'public',
    plugins: oneFile ? [head(), viteSingleFile()] : [head(), pythonFiles(), offline()],
    define: {
      ONE_FILE: oneFile,
      PUBLIC_URL: JSON.stringify(process.env.DICE_PUBLIC_URL?.replace(/#.*/, '') ?? ''),
      PYTHON_FOLDER: JSON.stringify(PYTHON_FOLDER),
      PYTHON_FILES: JSON.stringify(PYTHON_FILES),
    },
    worker: { format: 'es' },
    build: { outDir: here(oneFile ? '../.cache/one-file' : '../dist'), emptyOutDir: true, modulePreload: false },
  };
});
