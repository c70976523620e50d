// The programs that Solve shows, compiled and run against the engine's test set.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, onTestFinished, test } from 'vitest';
import { testSet } from '../../../checker/engine';
import { starterOf } from '../../src/problems/solving/passages';
import { EDITIONS, PYTHON } from './editions';

const LANGUAGES = {
  python: { file: 'main.py', run: [PYTHON, 'main.py'] },
  java: {
    file: 'Main.java',
    compile: ['javac', '-Xlint:all', '-Werror', 'Main.java'],
    run: ['java', '-XX:TieredStopAtLevel=1', '-cp', '.', 'Main'],
  },
  cpp: {
    file: 'main.cpp',
    compile: ['g++', '-std=c++17', '-Wall', '-Wextra', '-Werror', '-D_GLIBCXX_ASSERTIONS', 'main.cpp', '-o', 'main'],
    run: ['./main'],
  },
};

describe.each(EDITIONS)('$edition', { timeout: 300_000 }, ({ edition, programs }) => {
  const cases = testSet(edition);

  test.each(Object.keys(LANGUAGES))('the %s solution passes the test set', async (language) => {
    const { file, compile, run } = LANGUAGES[language];
    const cwd = mkdtempSync(join(tmpdir(), 'solution-'));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    writeFileSync(join(cwd, file), programs[language]);
    if (compile) await execa({ cwd })`${compile}`;

    expect(cases.length).toBeGreaterThan(20);
    for (const { name, input, output } of cases) {
      const { stdout } = await execa({ cwd, input, stripFinalNewline: false })`${run}`;
      expect(stdout.replaceAll('\r\n', '\n'), name).toBe(output);
    }
  });

  test('the lines for "Try it yourself" read the whole input and print nothing', async () => {
    const program = `${starterOf(programs.python)}import sys\nprint(repr(sys.stdin.read()))`;
    const { stdout } = await execa(PYTHON, ['-c', program], { input: cases.at(-1).input });
    expect(stdout).toBe("''");
  });
});
