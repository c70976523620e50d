// Puts Pyodide beside the page, in a folder named for its version so that caches never mix two.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { filesIn } from '../../bin/files.mjs';
import { checksum } from '../../www/src/runtimes/checksum.ts';

const fromPackage = (name: string) =>
  createRequire(import.meta.url)
    .resolve('pyodide/package.json')
    .replace(/package\.json$/, name);
const { version } = JSON.parse(readFileSync(fromPackage('package.json'), 'utf8'));
const NAMES = ['pyodide.mjs', 'pyodide.asm.mjs', 'pyodide.asm.wasm', 'python_stdlib.zip', 'pyodide-lock.json'];

export const PYTHON_FOLDER = `python/${version}/`;
export const PYTHON_FILES = NAMES.map((name) => {
  const contents = readFileSync(fromPackage(name));
  return { name, bytes: contents.length, checksum: checksum(contents) };
});

export const pythonFiles = (): Plugin => ({
  name: 'python-files',
  configureServer(server) {
    server.middlewares.use(`/${PYTHON_FOLDER}`, filesIn(fromPackage('')));
  },
  generateBundle() {
    const emit = (name: string, path: string | URL) =>
      this.emitFile({ type: 'asset', fileName: PYTHON_FOLDER + name, source: readFileSync(path) });
    for (const name of NAMES) emit(name, fromPackage(name));
    emit('LICENSE.txt', new URL('./pyodide-licence.txt', import.meta.url));
  },
});
