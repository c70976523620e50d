// Java as the command runs it: many programs in one JVM.
import { readFileSync, writeFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import type { CannotRun } from '../../command/cannot-run';
import { javaProgram } from '../../command/languages/java';
import { type Jvm, startJvm } from '../../command/languages/java/jvm';
import { en } from '../../command/words/en';
import { Workspace } from '../../command/workspace';
import { readTrace } from '../tracers/read-trace';

const never = new AbortController().signal;
const REQUEST = 'trace 1 20 8 100000';
const workspace = new Workspace();
let jvm: Jvm;

beforeAll(async () => {
  jvm = await startJvm({ workspace, stop: never });
}, 120_000);
afterAll(() => workspace.remove());

const compiled = (source: string) => javaProgram(jvm, { path: 'src/내 풀이.java', source, workspace, stop: never });
const inMain = (body: string, members = '') =>
  `import java.io.*; import java.util.*;\nclass Main { ${members}\npublic static void main(String[] a) throws Exception {\n${body}\n} }`;

test('a class of static fields has its values before its first use, unless they need the input', async () => {
  const classes = 'static int n; static class Die { static int top = 1; } static class Late { static int size = n; }';
  const program = await compiled(inMain('n = 3; for (int i = 0; i < 1; i++) Die.top += Late.size;', classes));
  const marks = readTrace((await program.execute('', never, REQUEST)).trace);
  expect([marks[0], marks.at(-1)].map(({ held }) => held['Die.top'].value)).toEqual(['1', '4']);
});

test('a traced copy of awkward Java prints the same, and names what a learner would', async () => {
  const source = readFileSync(new URL('programs/Syntax.java', import.meta.url), 'utf8');
  const lineOf = (tag: string) => source.split('\n').findIndex((line) => line.endsWith(`@${tag}`)) + 1;
  const program = await compiled(source.replaceAll('\n', '\r\n'));
  expect(program.untraced).toBeUndefined();
  const plain = await program.execute('abc\n', never);
  expect(plain).toMatchObject({ ending: 'finished', readInput: true, fileLines: [lineOf('file')] });
  expect(plain.output.trim()).toBe('19 26ac10001.0[7, 5]2');

  const traced = await program.execute('abc\n', never, REQUEST);
  expect(traced).toMatchObject({ ending: 'finished', output: plain.output });
  expect(readTrace(traced.trace).at(-1)?.held).toMatchObject({
    'at.x': { value: '2', line: lineOf('point') },
    way: { value: "'동", line: lineOf('enum') },
    'spare[0]': { value: '3', line: lineOf('built') },
    'dice[0]': { value: '8', line: lineOf('copy') },
    'this.faces[1]': { value: '9', line: lineOf('field') },
    unwritten: { value: '0', line: 0 },
    'Base.count': { value: '1', line: lineOf('other') },
  });
});

test('newer Java is traced too', async ({ skip }) => {
  const body = `var d = new Die(1); int k = 0;
    switch (k) { case 0 -> k = 2; default -> System.out.println(); }
    k += switch (k) { case 2 -> Math.abs(-3); default -> { yield k++; } };
    System.out.print(k + d.top());`;
  const program = await compiled(inMain(body, 'record Die(int top) {}')).catch(() => skip('It needs JDK 16'));
  const { output, trace } = await program.execute('', never, REQUEST);
  expect(output).toBe('6');
  expect(readTrace(trace).at(-1)?.held).toMatchObject({ k: { value: '5' }, 'd.top': { value: '1' } });
});

test('however a case ends, that is its verdict alone, and the next starts afresh', async () => {
  const program = await compiled(
    inMain(
      `System.out.print(++runs);
      switch (in.nextInt()) {
        case 1: System.exit(3);
        case 2: for (;;);
        case 3: for (;;) try { System.out.print(new char[9999]); } catch (Exception e) {}
        case 4: main(null);
        case 5: for (;;) held.add(new long[1 << 20]);
        case 6: new Thread(() -> { for (long i = 0; i < 1e7; i++); System.out.print("late"); }).start(); break;
        case 7: new FileOutputStream(FileDescriptor.out).write('!'); break;
        case 8: System.setIn(new FileInputStream("res/input_2116")); System.out.print(new Scanner(System.in).next());
      }`,
      'static int runs; static Scanner in = new Scanner(System.in); static List<long[]> held = new ArrayList<>();',
    ),
  );
  const on = (input: number, interrupt = never) => program.execute(`${input}\n`, interrupt);
  expect(await on(1)).toMatchObject({ ending: 'crashed', output: '1', error: { name: 'exit 3' } });
  expect(await on(2, AbortSignal.timeout(1000))).toMatchObject({ ending: 'interrupted', output: '1' });
  expect(await on(3)).toMatchObject({ ending: 'flooded' });
  expect(await on(4)).toMatchObject({ ending: 'crashed', error: { name: 'NoSuchElementException', line: 5 } });
  expect(await on(5)).toMatchObject({ ending: 'crashed', error: { name: 'OutOfMemoryError' } });
  expect(await on(6)).toMatchObject({ ending: 'finished', output: '1late' });
  expect(await on(7)).toMatchObject({ ending: 'finished', output: '1!' });
  expect(await on(8)).toMatchObject({ ending: 'finished', output: '18', fileLines: [13] });
});

test('`IO.readln()` reads each case', async () => {
  const program = await compiled(inMain('System.out.print(IO.readln());'));
  for (const line of ['a', 'b']) expect((await program.execute(`${line}\n`, never)).output).toBe(line);
});

test.each([
  ['unparsed', 'int[] none = {,}; System.out.print(7);'],
  ['uncompiled', 'int thrown$1 = 7; for (;;) { System.out.print(thrown$1); break; }'],
])('a program whose copy is %s still runs', async (untraced, body) => {
  const program = await compiled(inMain(body));
  expect([program.untraced, program.isTraceable]).toEqual([untraced, undefined]);
  expect((await program.execute('', never)).output).toBe('7');
});

test('a Korean enum is looked up by the names that it was written with', async () => {
  const program = await compiled(
    `package 풀이;${inMain('System.out.print(방향.valueOf("서").ordinal());', 'enum 방향 { 동, 서 }')}`,
  );
  expect([(await program.execute('', never, REQUEST)).output, program.isTraceable]).toEqual(['1', true]);
});

test.each([
  ['a compile error', inMain('int 값 = "";'), /does not compile.*내 풀이\.java:4:.*값/s],
  ['no main', 'class Main {}', /no main/],
])('%s is named', async (_name, source, message) => {
  const { say, detail } = (await compiled(source).catch((error) => error)) as CannotRun;
  expect(`${say(en)}\n${detail}`).toMatch(message);
});

test.skipIf(process.platform === 'win32')('the javac that macOS has with no JDK is not a compile error', async () => {
  const stub = '#!/bin/sh\necho "Unable to locate a Java Runtime." >&2; exit 1';
  writeFileSync(workspace.path('javac'), stub, { mode: 0o755 });
  vi.stubEnv('PATH', workspace.folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { say, detail } = (await startJvm({ workspace, stop: never }).catch((error) => error)) as CannotRun;
  expect(`${say(en)}\n${detail}`).toMatch(/Install a JDK.*Unable to locate/s);
});
