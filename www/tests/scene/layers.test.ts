import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const LAYERS = ['engine', 'words', 'scene', 'problems', 'links', 'lessons', 'python', 'state', 'ui', 'views'];
const source = new URL('../../src/', import.meta.url);

test.each(LAYERS)('%s imports only from the layers beneath it', (layer) => {
  const files = readdirSync(new URL(layer, source), { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  const imported = files.flatMap((name) => {
    const path = `${layer}/${name.replaceAll('\\', '/')}`;
    const targets = [...readFileSync(new URL(path, source), 'utf8').matchAll(/from '(\.[^']*)'/g)];
    return targets.map(([, target]) => posix.join(posix.dirname(path), target).split('/')[0]);
  });
  expect(imported.length).toBeGreaterThan(0);
  expect(imported.filter((other) => LAYERS.indexOf(other) > LAYERS.indexOf(layer))).toEqual([]);
});
