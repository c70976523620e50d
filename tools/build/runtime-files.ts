// Puts Pyodide and clang beside the page.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { filesIn } from '../../bin/files.mjs';
import { checksum, GZIPPED, type Manifest, type RuntimeName } from '../../www/src/runtimes/manifest.ts';

const inProject = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const versionOf = (name: string): string =>
  JSON.parse(readFileSync(inProject(`node_modules/${name}/package.json`), 'utf8')).version;

interface Source {
  folder: string;
  /** Where its files lie on this computer. */
  from: string;
  names: string[];
  licence: string;
}

const python = (): Source => ({
  folder: `python/${versionOf('pyodide')}/`,
  from: inProject('node_modules/pyodide'),
  names: ['pyodide.mjs', 'pyodide.asm.mjs', 'pyodide.asm.wasm', 'python_stdlib.zip', 'pyodide-lock.json'],
  licence: 'pyodide-licence.txt',
});

/** Gzipped, since some hosts take no file over 25 MiB. That takes seconds, so it is done once. */
function cpp(): Source {
  const version = versionOf('@yowasp/clang');
  const plain = inProject('node_modules/@yowasp/clang/gen');
  const from = inProject(`.cache/clang-${version}`);
  mkdirSync(from, { recursive: true });
  const names = readdirSync(plain).map((name) => {
    const packed = join(from, name + GZIPPED);
    if (!existsSync(packed)) {
      writeFileSync(`${packed}.part`, gzipSync(readFileSync(join(plain, name))));
      renameSync(`${packed}.part`, packed);
    }
    return name + GZIPPED;
  });
  return { folder: `cpp/${version}/`, from, names, licence: 'clang-licence.txt' };
}

function manifestOf({ folder, from, names }: Source): Manifest {
  const files = names.map((name) => {
    const contents = readFileSync(join(from, name));
    return { name, bytes: contents.length, checksum: checksum(contents) };
  });
  return { folder, files };
}

export function runtimeFiles(): Plugin {
  const sources = { python: python(), cpp: cpp() };
  const manifests: Record<RuntimeName, Manifest> = { python: manifestOf(sources.python), cpp: manifestOf(sources.cpp) };
  return {
    name: 'runtime-files',
    config: () => ({ define: { RUNTIMES: JSON.stringify(manifests) } }),
    configureServer(server) {
      for (const { folder, from } of Object.values(sources)) server.middlewares.use(`/${folder}`, filesIn(from));
    },
    generateBundle() {
      for (const { folder, from, names, licence } of Object.values(sources)) {
        const emit = (name: string, path: string) =>
          this.emitFile({ type: 'asset', fileName: folder + name, source: readFileSync(path) });
        for (const name of names) emit(name, join(from, name));
        emit('LICENSE.txt', inProject(`tools/build/${licence}`));
      }
    },
  };
}
