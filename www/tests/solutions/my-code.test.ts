// What My code gives a learner: its starter code, and the lines of the solutions that its hints show.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { testSet } from '../../../common/engine';
import { rulesOf } from '../../../common/judge';
import { languageOfSource } from '../../../common/source-language';
import { problemOf } from '../../src/problems';
import { indentationOf } from '../../src/views/my-code/indentation';
import { FILE_NAMES, starterOf } from '../../src/views/my-code/programs';
import { linesFor, RULE_HINTS } from '../../src/views/my-code/rule-hints';
import { MY_CODE } from '../../src/views/my-code/words';
import { EDITIONS, PYTHON } from './editions';

/** `rest` goes where the learner would write, and prints the first number that was left unread. */
const LANGUAGES = {
  python: { rest: 'print(input())\n', at: /$/, run: [PYTHON, 'main.py'] },
  java: {
    rest: '\nSystem.out.println(in.next());',
    at: /(?=\n {4}\}\n\}\n$)/,
    compile: ['javac', '-J-XX:TieredStopAtLevel=1', '-Xlint:all', '-Werror', 'Main.java'],
    run: ['java', '-XX:TieredStopAtLevel=1', '-cp', '.', 'Main'],
  },
  cpp: {
    rest: '\n    cin >> n;\n    cout << n;',
    at: /(?=\n\}\n$)/,
    compile: ['g++', '-std=c++17', '-Wall', '-Wextra', '-Werror', 'main.cpp', '-o', 'main'],
    run: ['./main'],
  },
};

test.each(EDITIONS)('the starters of $edition read the whole input, and no more', async ({ edition }) => {
  const cwd = mkdtempSync(join(tmpdir(), 'starter-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const { input } = testSet(edition).find(({ name }) => /wide-map|random/.test(name));
  for (const [language, { rest, at, compile, run }] of Object.entries(LANGUAGES)) {
    const starter = starterOf(edition, language);
    expect(languageOfSource(starter)).toBe(language);
    writeFileSync(join(cwd, FILE_NAMES[language]), starter.replace(at, rest));
    if (compile) await execa({ cwd })`${compile}`;
    expect((await execa({ cwd, input: `${input}777\n` })`${run}`).stdout).toBe('777');
  }
});

test.each(EDITIONS)('each rule of $edition has an idea, and a few lines in each language', ({ edition, programs }) => {
  const { kind } = problemOf(edition);
  for (const rule of rulesOf(edition)) {
    expect(MY_CODE.en.ideas[kind][rule]).toBeTruthy();
    const hint = RULE_HINTS[kind][rule];
    for (const [language, program] of Object.entries(programs)) {
      const missing = hint.passages.filter((passage) => !passage.test(program));
      expect(missing, `${rule} in ${language}`).toEqual([]);
      expect(linesFor(hint, program).split('\n').length).toBeLessThan(program.split('\n').length / 2);
    }
  }
});

test.each([
  ['if x:\n\ty\n\tif y:\n\t\tz', { insertSpaces: false }],
  ['if x:\n  y\n  if y:\n    z', { insertSpaces: true, tabSize: 2 }],
  ['/*\n * a\n */\nint f() {\n    g(1,\n      2);\n    if (x)\n        y;\n}', { insertSpaces: true, tabSize: 4 }],
  ['', { insertSpaces: true, tabSize: 4 }],
])('the indentation of %j is followed', (source, options) => {
  expect(indentationOf(source)).toMatchObject(options);
});
