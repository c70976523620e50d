// What is C++'s own. The protocol is tested in ../tracers, and clang in the page in www/tests/browser/cpp.spec.ts.
import { execa } from 'execa';
import { beforeAll, describe, expect, test } from 'vitest';
import { TRACER_HEADER, TRACER_SOURCE } from '../../cpp/files';
import { portable } from '../../cpp/portable';
import { readTrace } from '../tracers/read-trace';
import { compile, never, sample } from './rig';

const REQUEST = 'trace 1 20 8 100000';
type Compiled = Awaited<ReturnType<typeof compile>>;

async function lastState({ program }: Compiled, input: string) {
  const { output, trace } = await program.execute(input, never, REQUEST);
  return { output, held: readTrace(trace).at(-1)?.held ?? {} };
}

describe('what learners write', () => {
  const { source, lineOf } = sample('styles.cpp');
  let compiled: Compiled;
  let last: Awaited<ReturnType<typeof lastState>>;
  beforeAll(async () => {
    compiled = await compile('a.cpp', source);
    last = await lastState(compiled, '2\n');
  }, 120_000);

  test('prints the same when it is traced', () => expect(last.output).toBe('12 1 1 9\n'));

  test.each([
    ['sized[1][2]', '12', 'variable-length'],
    ['rows[1][1]', '7', 'new'],
    ['block[1]', '8', 'malloc'],
    ['die.top', '2', 'method'],
    ['die.hidden[0]', '1', 'method'],
    ['this.score', '6', 'constructor'],
    ['at.x', '1', 'built'],
    ['board[1][2]', '1', 'reference'],
    ['sums[1]', '4', 'range'],
    ['seen[1,2]', '3', 'key'],
    ['state[1]', "'left", 'tuple'],
    ['waiting[0].second', '6', 'queue'],
    ['first', '5', 'binding'],
    ['rings[1][0]', '11', 'deque'],
    ['남은칸', '-1', 'condition'],
    ['heading', "'SOUTH", 'switch'],
    ['ring[1]', '9', 'lambda'],
  ])('%s ends as %s, by the line @%s', (name, value, tag) => {
    expect(last.held[name]).toEqual({ value, line: lineOf(tag) });
  });

  test('the helpers and the added calls compile without a warning', async () => {
    const strict = ['-std=gnu++17', '-Wall', '-Wextra', '-Werror', '-Wno-misleading-indentation', '-fsyntax-only'];
    const files = ['-include', TRACER_HEADER, TRACER_SOURCE, 'traced.cpp'];
    const { stderr } = await execa('g++', [...strict, ...files], { cwd: compiled.workspace.folder, reject: false });
    expect(stderr).toBe('');
  });
});

test('no line wrote the 0 of a global that was only declared', async () => {
  const source = '#include <cstdio>\nint x, y = 0;\nint main() {\n  while (scanf("%d", &x) == 1) {}\n}\n';
  const { held } = await lastState(await compile('a.cpp', source), '0\n');
  expect([held.x, held.y]).toEqual([
    { value: '0', line: 0 },
    { value: '0', line: 2 },
  ]);
});

test('what is declared with empty braces is traced', async () => {
  const source = `#include <array>
struct Empty {};
struct Die { int faces[6]{}; int top{}; };
int board[2][2]{{}};
Die fresh() { return Die{}; }
int main() {
  std::array<int, 2> at {};
  Die die{};
  int total{};
  for (int step = 1; step < 3; step++) {
    die = Die{};
    total = at[1] = board[1][1] = die.faces[5] = die.top = step;
  }
}`;
  const { held } = await lastState(await compile('a.cpp', source), '');
  for (const name of ['total', 'at[1]', 'board[1][1]', 'die.faces[5]', 'die.top']) {
    expect(held[name], name).toEqual({ value: '2', line: 12 });
  }
});

test('a program runs, and is traced, as it was left in Visual Studio', async () => {
  const compiled = await compile('a.cpp', sample('habits.cpp').source.replaceAll('\n', ' // \ufffd\ufffd\r\n'));
  expect(await compiled.program.execute('4\n', never)).toMatchObject({
    output: '8 map\n',
    stderr: '',
    fileLines: [10],
  });
  expect((await lastState(compiled, '4\n')).held['map[1]']).toEqual({ value: '4', line: 13 });
});

test.each([
  ['ifstream cin("data", ios::in);', true],
  ['fin.open("../cases/1");', true],
  ['FILE* f = fopen("a.dat", "rt");', true],
  ['const char* name = "sample_input.txt";', true],
  ['ofstream log("out.txt"); puts("r"); // fopen("a", "r")', false],
])('%s reads the case: %s', (line, readsCase) => {
  const { source, fileLines } = portable(`\n${line}`);
  expect([source.includes('"input.txt"'), fileLines]).toEqual(readsCase ? [true, [2]] : [false, []]);
});

describe('C', () => {
  const main = (statement: string) => `#include <stdio.h>\n#include <stdlib.h>\nint main() {\n${statement}\n}`;

  test('is traced as C++', async () => {
    const compiled = await compile('a.c', main('int* dice = malloc(8); dice[1] = 5; printf("%d", dice[1]);'));
    expect((await lastState(compiled, '')).held['dice[1]']).toEqual({ value: '5', line: 4 });
  });

  test.each([
    ['uncompiled', 'int new = 4; printf("%d", new);'],
    ['differs', 'printf("%d", (int)sizeof(\'a\'));'],
  ])('still runs where its copy is %s', async (untraced, statement) => {
    const { program } = await compile('a.c', main(statement));
    const execution = await program.execute('', never, REQUEST);
    expect([execution.output, execution.trace]).toEqual(['4', undefined]);
    expect(await program.examine?.('', execution, never)).toMatchObject({ untraced });
    expect(program.isTraceable).toBe(false);
  });
});

describe('a closer look at a failing run', () => {
  const { source, lineOf } = sample('indexes.cpp');
  let compiled: Compiled;
  beforeAll(async () => {
    compiled = await compile('a.cpp', source);
  }, 120_000);
  const examine = async (input: string) =>
    compiled.program.examine?.(input, await compiled.program.execute(input, never), never);

  test('blames no index whose value goes unused', async () => expect(await examine('0 4')).toEqual({}));

  test('blames no index that is written and read back unharmed', async () => expect(await examine('6 3')).toEqual({}));

  test('names a write that lands in another variable', async () => {
    const badIndex = { line: lineOf('write'), array: 'state.dice', index: 6, size: 6, isWrite: true };
    expect(await examine('1 6')).toMatchObject({ badIndex });
  });

  test('names a read that the answer depends on, and not the harmless one before it', async () => {
    expect((await examine('2 4'))?.badIndex).toMatchObject({ line: lineOf('read'), index: 4, isWrite: false });
  });

  test('names the line of a crash', async () => {
    expect(await examine('3 0')).toEqual({ crashLine: lineOf('division') });
    expect((await examine('4 0'))?.badIndex).toMatchObject({ line: lineOf('vector'), index: 0, size: 0 });
  });

  test('names a function that returns no value', async () => {
    const crash = { ending: 'crashed', output: '', stderr: '' } as const;
    const examination = await compiled.program.examine?.('5 0', crash, never);
    expect(examination).toMatchObject({ missingReturnLine: lineOf('no-return') });
  });
});
