// What My code gives a learner: its starter code, and the lines of the solutions that its hints show.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { factsOf } from '../../../checker/judge/source-facts';
import { testSet } from '../../../common/engine';
import { findingOfRuns } from '../../../common/judge';
import { languageOfSource } from '../../../common/source-language';
import { FILE_NAMES, starterOf } from '../../src/problems/programs';
import { hintLines } from '../../src/problems/solving/passages';
import { indentationOf } from '../../src/views/my-code/indentation';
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

test.each(EDITIONS)('each rule of $edition has its two hints in each language', ({ edition, solution }) => {
  const { rules } = findingOfRuns({ problem: edition, tests: [], probes: [], source: factsOf('') });
  expect(rules).toHaveLength(4);
  for (const { rule } of rules) {
    // The roll's is made for the direction that failed.
    expect(rule in solution.words.en.hints, rule).toBe(rule !== 'roll');
    for (const [language, program] of Object.entries(solution.programs(edition))) {
      const lines = hintLines(program, rule).split('\n');
      expect(lines.length, `${rule} in ${language}`).toBeGreaterThan(1);
      expect(lines.length).toBeLessThan(program.tags.length / 2);
    }
  }
});

test('a hint’s lines stand at the left edge, without their tags', () => {
  const { solution } = EDITIONS.find(({ edition }) => edition === '2116');
  expect(hintLines(solution.programs('2116').python, 'opposite')).toBe(
    'OPPOSITE = [5, 3, 4, 1, 2, 0]\n⋮\ni = die.index(bottom)\ntop = die[OPPOSITE[i]]',
  );
});

test.each([
  ['if x:\n\ty\n\tif y:\n\t\tz', { insertSpaces: false }],
  ['if x:\n  y\n  if y:\n    z', { insertSpaces: true, tabSize: 2 }],
  ['/*\n * a\n */\nint f() {\n    g(1,\n      2);\n    if (x)\n        y;\n}', { insertSpaces: true, tabSize: 4 }],
  ['', { insertSpaces: true, tabSize: 4 }],
])('the indentation of %j is followed', (source, options) => {
  expect(indentationOf(source)).toMatchObject(options);
});
