// The search, with real interpreters and compilers, and with no limit on its time.
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import type { Problem } from '../../../common/engine';
import { languageOf } from '../../command/languages';
import { Workspace } from '../../command/workspace';
import { isContained } from '../../fix/contained';
import { findFix } from '../../fix/search';
import { judge } from '../../judge/judge';
import { program } from '../command/rig';

const never = new AbortController().signal;
const wrong = (name: string) => readFileSync(new URL(`../wrong/${name}`, import.meta.url), 'utf8');

async function fixOf(path: string, problem: Problem, source: string, timeUp = never) {
  const workspace = new Workspace();
  const own = await languageOf(path)({ path, source, workspace, stop: never });
  onTestFinished(() => workspace.remove());
  const finding = await judge(own, problem, { stop: never, source });
  return (await findFix(await own.workshop(), source, finding, never, timeUp))?.fix;
}

test.each([
  ['codetree-extra-roll.py', [16], 'tip(0)\nr = c', 'r = c'],
  ['2116-never-starts-on-3.py', [4], '(1, 2, 4,', '(1, 2, 3, 4,'],
  ['14499-array-one-short.cpp', [5], 'cmd[1000]', 'cmd[1001]'],
  ['23288-harmless-stray-read.cpp', [33], 'dice[1] >= board', 'dice[1] > board'],
])(
  '%s is mended as a teacher would',
  async (name, lines, from, to) => {
    const fix = await fixOf(name, name.split('-')[0], wrong(name));
    expect(fix).toMatchObject({ lines, source: wrong(name).replace(from, to) });
    expect(fix.cases).toBeGreaterThan(300);
  },
  240_000,
);

test('two faults are two changes, debug prints go, and comments and line ends stay', async () => {
  const right = program('stacking.py', ['bottom = top', 'bottom = top  # 다음 주사위']).replaceAll('\n', '\r\n');
  const source = right
    .replace('range(1, 7)', 'range(1, 6)')
    .replace('total +=', 'total -=')
    .replace('    best =', '    print("sum", total)\r\n    best =');
  expect(await fixOf('a.py', '2116', source)).toMatchObject({ lines: [5, 10], dropsPrints: true, source: right });
}, 240_000);

test('a recursion over 10,000 dice gets its limit', async () => {
  const source = `${program('stacking.py')}def dive(depth): return depth and dive(depth - 1)\ndive(n)\n`;
  expect((await fixOf('a.py', '2116', source))?.source).toBe(`import sys\nsys.setrecursionlimit(10 ** 6)\n${source}`);
}, 240_000);

test('an endless loop in Java is mended', async () => {
  const right = readFileSync(new URL('../java/programs/Scoring.java', import.meta.url), 'utf8');
  expect((await fixOf('Main.java', '23288', right.replace('k-- > 0', 'k++ > 0')))?.source).toBe(right);
}, 240_000);

test('nothing is claimed once time is up', async () => {
  expect(await fixOf('a.py', 'codetree', wrong('codetree-extra-roll.py'), AbortSignal.abort())).toBeUndefined();
});

test.each([
  [true, 'import sys, copy\nfrom collections import deque\nsys.stdin = open("input.txt", "r")'],
  [false, 'import sys, os'],
  [false, 'from pathlib import Path'],
  [false, 'log = open("log.txt", "a")'],
  [true, '#include <cstdio>\nint main() { freopen("in", "r", stdin); v.erase(remove(a, b, 1)); system("pause"); }'],
  [false, '#include <cstdlib>\nint main() { system("cls"); }'],
  [false, '#include <fstream>\nstd::ofstream log("log");'],
  [
    true,
    'import java.io.*;\nclass Main { PrintWriter out = new PrintWriter(System.out); void f() { sb.delete(0, 1); } }',
  ],
  [false, 'import java.io.*;\nclass Main { Writer out = new FileWriter("log"); }'],
])('changed code may run (%s) for %j', (mayRun, source) => {
  expect(isContained(source)).toBe(mayRun);
});
