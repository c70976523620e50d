import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { CHECKER, computer, program, unpacked } from './rig';

describe('Java', () => {
  test('passes with a package, a Korean class and a path with spaces, and leaves no file', async () => {
    const path = '14499. 주사위 굴리기/내 풀이.java';
    const { home, temporary, node } = computer({ [path]: program('Rolling.java') });
    const { exitCode, stdout } = await node([resolve('bin/dice-playground.mjs'), 'check', path]);
    expect(stdout).toMatch(/ (\d+) of \1 cases passed.*refuse `package` on line/s);
    expect(exitCode).toBe(0);
    expect(readdirSync(home, { recursive: true })).toHaveLength(2);
    expect(readdirSync(temporary)).toEqual([]);
  });

  test('saved as CP949, with a known mistake, is shrunk, named and linked', async () => {
    // 주사위 and 똠, which lies outside EUC-KR, in place of every Korean word.
    const source = program('Rolling.java', ['map[x][y] = 0;', '']).replace(
      /[가-힣]+/g,
      '\xc1\xd6\xbb\xe7\xc0\xa7\x8c\x63',
    );
    const result = await computer({ 'Main.java': Buffer.from(source, 'latin1') }).json('Main.java', '--problem=14499');
    expect(result).toMatchObject({ exitCode: 1, verdict: 'wrong', mistakes: ['cell-not-cleared'] });
    expect(result.input.length).toBeLessThan(60);
    expect(result.step).toBeGreaterThan(0);
    const { input, output, step } = result;
    expect(unpacked(result.link)).toMatchObject({ view: 'check', input, output, step: String(step) });
  });

  test('a crash names the exception and its line', async () => {
    const { check } = computer({ '14499.java': program('Rolling.java', ['ny >= m', 'ny > m']) });
    const { exitCode, stdout } = await check('14499.java');
    expect(stdout).toMatch(/crashed on line 30\.\n {2}30 \| if \(map\[x\]\[y\] == 0\) \{\n {2}ArrayIndexOutOfBounds/);
    expect(exitCode).toBe(1);
  });
});

describe('C++', () => {
  test('a bug that is not on the list is not given a name, and its stderr is kept', async () => {
    const print = 'fprintf(stderr, "x=%d y=%d d=%d total=%d\\n", x, y, d, total);';
    const source = program('scoring.cpp', ['dice[1] > board', 'dice[1] >= board'], ['// Each step ends here.', print]);
    const result = await computer({ 'a.cpp': source }).json('a.cpp');
    expect(result).toMatchObject({ exitCode: 1, verdict: 'wrong', mistakes: [], variable: 'd' });
    expect(unpacked(result.link).finding).toContain('total=');
  });

  test('with a right answer among prints, only the prints have to go', async () => {
    const print = 'printf("at %d %d, total %d\\n", x, y, total);';
    const { check } = computer({ 'a.cpp': program('scoring.cpp', ['// Each step ends here.', print]) });
    const { exitCode, stdout } = await check('a.cpp');
    expect(stdout).toContain('Only the other lines');
    expect(exitCode).toBe(1);
  });

  test.each([
    ['14499-array-one-short.cpp', /Line 10 writes `cmd\[1000\]`/],
    ['23288-vector-out-of-range.cpp', /Line 12 reads `board\[-?\d+\]`/],
  ])('%s fails with its line', async (name, sentence) => {
    const { exitCode, stdout } = await computer({ [name]: program(`../../wrong/${name}`) }).check(name);
    expect([exitCode, stdout]).toEqual([1, expect.stringMatching(sentence)]);
  });

  test('a harmless read passes with a note, as does what a judge would refuse', async () => {
    const source = program(
      '../../wrong/23288-harmless-stray-read.cpp',
      ['dice[1] >= board', 'dice[1] > board'],
      ['scanf(', 'scanf_s('],
    );
    const { exitCode, stdout } = await computer({ '23288.cpp': source }).check('23288.cpp');
    expect([exitCode, stdout]).toEqual([0, expect.stringMatching(/Line 13 reads.*no harm.*`scanf_s` on line 20/s)]);
  });

  test.runIf(process.platform === 'linux')(
    'cannot take all the memory, and a name cannot steer the terminal',
    async () => {
      const source =
        '#include <stdlib.h>\nvoid *volatile kept;\nint main() { kept = malloc(3u << 30); return kept ? 0 : 7; }';
      const { stdout } = await computer({ '2116\x1b[2J.c': source }).check('2116\x1b[2J.c');
      expect(stdout).toMatch(/2116�\[2J\.c.*exit status 7/s);
    },
  );

  test('freopen reads the case, with a note', async () => {
    const source = program('scoring.cpp', ['int main() {', 'int main() { freopen("res/input.txt", "r", stdin);']);
    const { exitCode, stdout } = await computer({ 'a.cpp': source }).check('a.cpp', '--lang', 'ko');
    expect(stdout).toMatch(/맞았습니다[\s\S]*21번째 줄에서 파일을 엽니다/);
    expect(exitCode).toBe(0);
  });
});

test('Python gets the variable and the line', async () => {
  const source = program('stacking.py', ['{top, bottom}', '{top}']);
  const result = await computer({ '2116.py': source }).json('2116.py');
  expect(result).toMatchObject({ exitCode: 1, verdict: 'wrong', mistakes: [], variable: 'total', line: 10 });
});

test.each([
  ['2116-never-starts-on-3.py', { verdict: 'wrong' }],
  ['23288-endless-recursion.py', { verdict: 'error', line: 11 }],
])('%s does not pass', async (name, result) => {
  expect(await computer({ [name]: program(`../../wrong/${name}`) }).json(name)).toMatchObject(result);
});

test('Python passes in CP949 and UTF-16, and with just the depth that it needs', async () => {
  const withKeys = (first: string, second: string) => `# coding: cp949
import sys; sys.setrecursionlimit(10010)
def dive(depth): return depth and dive(depth - 1)
assert len({'${first}', '${second}'}) == 2 and ord('${second}') == 0xB620
${program('stacking.py')}
dive(len(dice))`;
  const { json } = computer({
    '2116-a.py': Buffer.from(withKeys('\xb5\xbf', '\x8c\x63'), 'latin1'),
    '2116-b.py': Buffer.from(`\ufeff${withKeys('동', '똠')}`, 'utf16le'),
  });
  for (const name of ['2116-a.py', '2116-b.py']) expect(await json(name)).toEqual({ exitCode: 0, verdict: 'passed' });
});

test('the line to change is told, the change only with --fix, and neither the file nor the link gets it', async () => {
  const source = program('stacking.py', ['range(1, 7)', 'range(1, 6)']);
  const { home, check, json } = computer({ '2116.py': source, '2116-os.py': `import os\n${source}` });
  const { stdout } = await check('2116.py');
  expect(stdout).toMatch(/Wrong answer.*Changing line 5 makes it pass all 3\d\d cases/s);
  expect(stdout).not.toContain('range(1, 7)');
  expect(stdout).not.toContain('replaces the reading above');
  expect((await check('2116.py', '--fix')).stdout).toContain('-for first in range(1, 6):\n+for first in range(1, 7):');
  const result = await json('2116.py');
  expect(result).toMatchObject({ exitCode: 1, line: 5, fix: { lines: [5], source: program('stacking.py') } });
  expect(unpacked(result.link).finding).not.toContain('range');
  expect(readFileSync(join(home, '2116.py'), 'utf8')).toBe(source);
  expect((await check('2116-os.py')).stdout).toContain('No changes were tried');
});

test('a proved change overrules the reading that was printed before it', async () => {
  const { stdout } = await computer({ '23288.py': program('../../wrong/23288-seen-never-cleared.py') }).check(
    '23288.py',
  );
  expect(stdout).toMatch(
    /Score \(not seen yet\).*replaces the reading above.*✕ Score.*`total` as the total, it is 4.*Changing line 13/s,
  );
});

test('the terminal lists the rules', async () => {
  const source = program('stacking.py', ['{top, bottom}', '{top}']);
  const { stdout } = await computer({ '2116.py': source }).check('2116.py');
  expect(stdout).toMatch(/✓ Opposite faces +✓ One tower +✕ Best side/);
});

test('Python and JavaScript run as learners leave them', async () => {
  const { json } = computer({
    'a.py': `import os, resource, sys\nsys.stdin = open("input.txt")\n${program('stacking.py')}os._exit(0)`,
    'a.js': 'console.log(require("fs").readFileSync("/dev/stdin", "utf8").split("\\n")[0] * 6);',
    'package.json': '{"type": "module"}',
  });
  expect(await json('a.py', '--problem', '2116')).toEqual({ exitCode: 0, verdict: 'passed' });
  const { input, expected, output } = await json('a.js', '--problem', '2116');
  expect([input.split('\n')[0], expected, output]).toEqual(['5', '29', '30\n']);
});

test.each([
  ['a compile error', ['2116 bad.c'], /does not compile\.\n2116 bad\.c:/],
  ['a syntax error', ['2116.py'], /cannot read line 2\.\n2 \| if x\n/],
  ['an empty file', ['a.py', '--problem', '2116'], /is empty/],
  ['a missing file', ['2116.java'], /Cannot read the file/],
  ['another language', ['2116.kt'], /after --/],
  ['no problem', ['a.py'], /Which problem.*--problem/],
  ['a missing command', ['--problem', '2116', '--', 'no-such-program'], /Cannot find a program/],
  ['an unknown option', ['a.py', '--fast'], /no option “fast”/],
])('%s exits with 2, and says so', async (_name, parameters, message) => {
  const { check } = computer({
    '2116 bad.c': 'int main() { x }',
    '2116.py': 'x = 1\nif x\n',
    '2116.kt': '',
    'a.py': '',
  });
  const { exitCode, stderr } = await check(...parameters);
  expect(stderr).toMatch(message);
  expect(exitCode).toBe(2);
});

test('a missing compiler is named, in the language of the locale', async () => {
  const { node } = computer({ '2116.java': '' });
  const { exitCode, stderr } = await node([CHECKER, '2116.java'], { PATH: '', JAVA_HOME: '', LC_ALL: 'ko_KR.UTF-8' });
  expect(stderr).toContain('javac를 찾을 수 없습니다');
  expect(exitCode).toBe(2);
});

test('a flood is stopped', async () => {
  const { check } = computer({ '2116.c': '#include <stdio.h>\nint main() { for (;;) puts("0"); }' });
  const { exitCode, stdout } = await check('2116.c');
  expect(stdout).toContain('printed more than 1 MB');
  expect(stdout.length).toBeLessThan(3000);
  expect(exitCode).toBe(1);
});

describe.runIf(process.platform === 'linux')('no process is left', () => {
  const LOOP = ['--problem', '2116', '--json', '--', 'sh', '-c', 'sleep 600 & echo $! > new; mv new pid; wait'];
  function isRunning(home: string): boolean {
    const status = `/proc/${readFileSync(join(home, 'pid'), 'utf8').trim()}/status`;
    return existsSync(status) && !readFileSync(status, 'utf8').includes('zombie');
  }

  test('after the time limit', async () => {
    const { home, check } = computer({ a: '' });
    const { exitCode, stdout } = await check(...LOOP);
    expect([exitCode, JSON.parse(stdout).verdict]).toEqual([1, 'timeout']);
    await expect.poll(() => isRunning(home)).toBe(false);
  });

  test('after Ctrl+C', async () => {
    const { home, temporary, check } = computer({ a: '' });
    const running = check(...LOOP);
    await expect.poll(() => existsSync(join(home, 'pid')), { timeout: 30_000 }).toBe(true);
    running.kill('SIGINT');
    expect((await running).exitCode).toBe(130);
    await expect.poll(() => isRunning(home)).toBe(false);
    expect(readdirSync(temporary)).toEqual([]);
  });
});

test('a lone copy links to the site that it came from, or else to a page that it carries', async () => {
  const checker = readFileSync(CHECKER, 'utf8');
  const { node } = computer({
    'stamped.mjs': checker.replace('DOWNLOADED_FROM = ""', 'DOWNLOADED_FROM = "https://classroom.test/dice/"'),
    'plain.mjs': checker,
    '2116.c': 'int main() { for (int *p = 0;;) *(volatile int *)p = 1; }',
  });
  const linkOf = async (name: string) => JSON.parse((await node([name, '2116.c', '--json'])).stdout).link;
  expect(await linkOf('stamped.mjs')).toMatch(/^https:\/\/classroom\.test\/dice\/#s=1\./);
  const link = await linkOf('plain.mjs');
  if (process.env.DICE_PUBLIC_URL) expect(link).toContain(process.env.DICE_PUBLIC_URL);
  else expect(readFileSync(fileURLToPath(link)).equals(readFileSync('dist/dice-playground.html'))).toBe(true);
});
