// The style sheets take their sizes, spaces and colours from tokens.css.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const lines = readdirSync('www/src', { recursive: true })
  .filter((name) => name.endsWith('.css') && !name.endsWith('tokens.css'))
  .flatMap((name) =>
    readFileSync(`www/src/${name}`, 'utf8')
      .split('\n')
      .map((text, index) => ({ name, where: `${name}:${index + 1}: ${text.trim()}`, text })),
  );

const matching = (pattern, among = lines) => among.filter(({ text }) => pattern.test(text)).map(({ where }) => where);

test('sizes, spaces and colours are tokens', () => {
  expect(matching(/var\(--space-3\)/).length).toBeGreaterThan(10);
  expect(matching(/#[0-9a-f]{3,8}\b|\b(rgb|hsl|oklch)a?\(/)).toEqual([]);
  expect(matching(/^\s*font(-size)?: (\d00 )?(?!1em)[\d.]+(px|r?em|pt)/)).toEqual([]);
  // A hairline may be written out.
  expect(
    matching(/^\s*(padding|margin|(row-|column-)?gap|border-radius)[a-z-]*:.*(?<![\d.])(?!1(\.5)?px)[\d.]+px/),
  ).toEqual([]);
});

test('there are three breakpoints', () => {
  expect(matching(/@(media|container).*(?<!\d)(?!560px|1000px|500px)\d+(px|r?em)/)).toEqual([]);
});

test('a button is styled in one file', () => {
  const others = lines.filter(({ name }) => !name.endsWith('controls.css'));
  expect(matching(/\.button\b/, others)).toEqual([]);
});
