// Which folder may import which. Biome refuses imports that go in a circle.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const VALUES = [
  'common/engine',
  'common/judge',
  'common/words',
  'common/links',
  'common/source-language',
  'common/decode',
];
const LANGUAGES = ['checker/syntax', 'checker/python', 'checker/java', 'checker/cpp'];
const CHECKING = [...VALUES, 'checker/judge', 'checker/fix', 'common/report', ...LANGUAGES];
const DRAWING = [...VALUES, 'www/src/words', 'www/src/lessons', 'www/src/scene', 'www/src/problems'];

/** What each folder may import, beside itself. Nothing in common/ or checker/ imports from www/. */
const ALLOWED = {
  'common/engine': [],
  'common/judge': VALUES,
  'common/words': VALUES,
  'common/links': VALUES,
  'common/report': VALUES,
  'checker/judge': [...VALUES, 'checker/syntax'],
  'checker/syntax': [],
  'checker/python': CHECKING,
  'checker/java': CHECKING,
  'checker/cpp': CHECKING,
  'checker/fix': CHECKING,
  'checker/command': CHECKING,
  'www/src/words': [...VALUES, 'www/src/problems'],
  'www/src/lessons': [...VALUES, 'www/src/words'],
  'www/src/scene': [...VALUES, 'www/src/words'],
  'www/src/problems': DRAWING,
  'www/src/runtimes': [...CHECKING, 'www/src/address'],
  'www/src/state': DRAWING,
  'www/src/ui': [...DRAWING, 'www/src/state', 'www/src/address'],
  'www/src/views': [
    ...DRAWING,
    ...CHECKING,
    'www/src/runtimes',
    'www/src/state',
    'www/src/ui',
    'www/src/styles',
    'www/src/address',
  ],
};

const files = ['common', 'checker', 'www/src']
  .flatMap((root) => readdirSync(root, { recursive: true }).map((name) => `${root}/${name.replaceAll('\\', '/')}`))
  .filter((file) => /\.tsx?$/.test(file) && !/\/(generated|tests)\/|^(common|www\/src)\/[^/]+$/.test(file));

const isIn = (path, folder) => `${path}/`.startsWith(`${folder}/`);
const importsOf = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/(?:from |import |import\()'(\.[^']*)'/g)].map(([, target]) =>
    posix.join(posix.dirname(file), target),
  );

test('a folder imports only what it is allowed, on demand too', () => {
  expect(importsOf('www/src/views/App.tsx')).toContain('www/src/views/embed/Embed');
  const forbidden = files.flatMap((file) => {
    const own = Object.keys(ALLOWED).find((folder) => isIn(file, folder));
    if (!own) return [`${file} is in no listed folder`];
    return importsOf(file)
      .filter((target) => ![own, ...ALLOWED[own]].some((folder) => isIn(target, folder)))
      .map((target) => `${file} → ${target}`);
  });
  expect(forbidden).toEqual([]);
});

test('no file of the page asks which problem it is, outside a problem’s own folder', () => {
  const asks = /(===|!==|case) '(14499|23288|2116|codetree|copying|scoring|stacking)'/;
  const outside = files.filter((file) => isIn(file, 'www') && !/\/problems\/\w+\/|\/words\//.test(file));
  expect(outside.filter((file) => asks.test(readFileSync(file, 'utf8')))).toEqual([]);
});
