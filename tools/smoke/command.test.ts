// The command and the self-checking file for a user with a Korean name: on Windows or macOS, or on Linux under Wine.
import { closeSync, mkdirSync, mkdtempSync, openSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { type CheckFile, makeCheckFile } from '../../checker/java/self-check/file';
import { findingOfResult } from '../../checker/java/self-check/result';
import { inWine } from './wine';

const IS_WINE = process.platform === 'linux';
const native = (path: string) => (IS_WINE ? inWine(path) : path);
const program = (path: string) => readFileSync(`checker/tests/${path}`, 'utf8');

const STACKING = program('command/programs/stacking.py');
const SCORING = program('java/programs/Scoring.java');
const WRONG_SCORING = SCORING.replace('bottom = south; south = old', 'bottom = south; south = top');
const WRONG_LINE = SCORING.split('\n').findIndex((line) => line.includes('bottom = south; south = old')) + 1;
const RECURSIVE = `import sys
sys.setrecursionlimit(10**6)
dice = [list(map(int, input().split())) for _ in range(int(input()))]
def stack(index, bottom):
    if index == len(dice):
        return 0
    top = dice[index][[5, 3, 4, 1, 2, 0][dice[index].index(bottom)]]
    return max({4, 5, 6} - {top, bottom}) + stack(index + 1, top)
print(max(stack(0, bottom) for bottom in range(1, 7)))
`;

function computer(files: Record<string, string>) {
  const root = mkdtempSync(join(tmpdir(), 'smoke-'));
  onTestFinished(() => rm(root, { recursive: true, maxRetries: 10 }));
  const [home, temporary] = [join(root, '홍길동', '내 문서'), join(root, '홍길동', 'Temp')];
  for (const folder of [home, temporary]) mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(home, name), text.replaceAll('\n', '\r\n'));
  const names = IS_WINE ? ['WINETEMP', 'WINETMP'] : ['TEMP', 'TMP', 'TMPDIR'];
  const env = Object.fromEntries(names.map((name) => [name, native(temporary)]));

  /** Prints into a file, since Node under Wine cannot write to a Unix pipe. */
  async function run(...command: string[]): Promise<string> {
    const [file = '', ...parameters] = IS_WINE ? ['wine', ...command] : command;
    const printed = openSync(join(root, 'printed.txt'), 'w') as 1;
    await execa(file, parameters, { cwd: home, env, stdio: ['ignore', printed, printed], reject: false });
    closeSync(printed);
    return readFileSync(join(root, 'printed.txt'), 'utf8');
  }
  const check = (...parameters: string[]) =>
    run('node', native(resolve('dist/dice-check.mjs')), '--lang=en', ...parameters);
  return { run, check, temporary };
}

test('a right recursive Python program passes, and leaves no file', async () => {
  const { check, temporary } = computer({ '2116 풀이.py': RECURSIVE });
  expect(await check('2116 풀이.py', '--json')).toContain('"verdict":"passed"');
  expect(readdirSync(temporary)).toEqual([]);
});

test('a wrong Python program gets its variable and line', async () => {
  const { check } = computer({ '2116.py': STACKING.replace('{top, bottom}', '{top}') });
  expect(JSON.parse(await check('2116.py', '--json'))).toMatchObject({ verdict: 'wrong', variable: 'total', line: 10 });
});

test('a crash is named, in a command without its --', async () => {
  const { check } = computer({ 'crash.py': 'import faulthandler\nfaulthandler._read_null()\n' });
  expect(await check('--problem', '2116', 'python', 'crash.py')).toContain('segmentation fault');
});

test('a wrong Java program gets its line', async () => {
  const { check } = computer({ 'Main.java': WRONG_SCORING });
  const printed = await check('Main.java', '--problem=23288', '--json');
  expect(JSON.parse(printed)).toMatchObject({ verdict: 'wrong', line: WRONG_LINE });
});

test('the self-checking file finds that line too', async () => {
  const request = { source: WRONG_SCORING, problem: '23288', language: 'ko' } as const;
  const { name, text } = (await makeCheckFile(request)) as CheckFile;
  const { run } = computer({ [name]: text });
  expect(await run('javac', '-d', '.', name)).not.toContain('error');
  const printed = await run('java', '-cp', '.', `boj.gold.${name.replace('.java', '')}`);
  const finding = await findingOfResult(printed, '23288', WRONG_SCORING);
  expect(finding).toMatchObject({ verdict: 'wrong', firstWrong: { line: WRONG_LINE } });
});

test.skipIf(IS_WINE)('a right C++ program with bits/stdc++.h passes', async () => {
  const { check } = computer({ 'a.cpp': `#include <bits/stdc++.h>\n${program('command/programs/scoring.cpp')}` });
  expect(await check('a.cpp', '--problem=23288', '--json')).toContain('"verdict":"passed"');
});
