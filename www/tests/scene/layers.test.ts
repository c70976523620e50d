import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const LAYERS = 'engine locate words links lessons scene problems quiz figures judge python state ui views'.split(' ');
const source = new URL('../../src/', import.meta.url);

const files = readdirSync(source, { recursive: true })
  .map((name) => name.replaceAll('\\', '/'))
  .filter((name) => /\/.*\.tsx?$/.test(name) && !name.includes('generated'));
const textOf = (file) => readFileSync(new URL(file, source), 'utf8');
const layerOf = (path) => LAYERS.indexOf(path.split('/')[0]);

const ANY_IMPORT = /(?:from |import |import\()'(\.[^']*)'/g;
const VALUE_IMPORT = /^(?:import|export) (?!type )[^;']*from '(\.[^']*)'/gm;
const importsOf = (file, pattern) =>
  [...textOf(file).matchAll(pattern)].map(([, target]) => posix.join(posix.dirname(file), target));

test('every folder is a layer, and imports only from those beneath it, on demand too', () => {
  expect(importsOf('views/App.tsx', ANY_IMPORT)).toContain('views/Embed');
  expect(files.filter((file) => layerOf(file) < 0)).toEqual([]);
  const upwards = files.flatMap((file) =>
    importsOf(file, ANY_IMPORT)
      .filter((target) => layerOf(target) > layerOf(file))
      .map((target) => `${file} → ${target}`),
  );
  expect(upwards).toEqual([]);
});

test('no files import each other in a circle', () => {
  const fileAt = (target) =>
    files.find((file) => file.replace(/(\/index)?\.tsx?$/, '') === target.replace(/\/index$/, ''));
  const cleared = new Set();
  function visit(file, path) {
    expect(path, `${[...path, file].join(' → ')}`).not.toContain(file);
    if (cleared.has(file)) return;
    for (const next of importsOf(file, VALUE_IMPORT).map(fileAt)) if (next) visit(next, [...path, file]);
    cleared.add(file);
  }
  for (const file of files) visit(file, []);
});

test('no file outside a problem’s own folder and words asks which problem it is', () => {
  const asks = /(===|!==|case) '(14499|23288|2116|codetree|copying|scoring|stacking)'/;
  const outside = files.filter((file) => !/^problems\/\w+\/|^words\//.test(file));
  expect(outside.filter((file) => asks.test(textOf(file)))).toEqual([]);
});
