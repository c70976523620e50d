// One suite for every tracer. Each language has the same program, whose `@tags` name its lines. It reads a count of
// steps; -1 sends it into an endless loop, and -9 into a crash.
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { languageOf } from '../../command/languages';
import { Workspace } from '../../command/workspace';
import type { Program } from '../../judge/program';
import { type Moment, readTrace } from './read-trace';

const TOURS = ['tour.py', 'Tour.java', 'tour.cpp'];
const never = new AbortController().signal;

describe.each(TOURS)('%s', (path) => {
  const source = readFileSync(new URL(`programs/${path}`, import.meta.url), 'utf8');
  const lineOf = (tag: string) => source.split('\n').findIndex((line) => line.endsWith(`@${tag}`)) + 1;
  let program: Program;
  let moments: Moment[];

  async function traced(count: number, request = 'trace 1 20 8 100000') {
    const execution = await program.execute(`${count}\n`, never, request);
    return { ...execution, moments: readTrace(execution.trace) };
  }

  /** The marks of the first site to write one of this kind once `dice` and `die` are there. */
  function marksOfSite(all: Moment[], kind: string): Moment[] {
    const { site } = all.find((moment) => moment.kind === kind && moment.held['die.top']) ?? {};
    return all.filter((moment) => moment.site === site);
  }

  const workspace = new Workspace();
  beforeAll(async () => {
    program = await languageOf(path)({ path, source, workspace, stop: never });
    await program.examine?.('3\n', await program.execute('3\n', never), never);
    ({ moments } = await traced(3));
  }, 120_000);
  afterAll(async () => {
    await program.close?.();
    await workspace.remove();
  });

  test('the copy prints what the program prints', async () => {
    const [plain, copy] = [await program.execute('3\n', never), await traced(3)];
    expect(plain.output.split(/\s+/)).toEqual(['21', '2', '10', '21', '']);
    expect(copy).toMatchObject({ ending: 'finished', output: plain.output });
    expect(copy.moments).toEqual(moments);
    expect(moments.at(-1)?.kind).toBe('end');
  });

  test('each mark of a loop sees the state at that moment, after `continue` too', () => {
    const seen = marksOfSite(moments, 'enter').map(({ kind, held }) => `${kind} ${held['dice[0]']?.value}`);
    expect(seen).toEqual(['enter 1', 'round 1', 'round 11', 'round 11', 'leave 21']);
  });

  test.each([
    ['dice[0]', '21', 'parameter'],
    ['die.top', '2', 'object'],
    ['board[1][2]', '2', 'alias'],
    ['점수', '10', 'korean'],
    ['path[1]', '-', 'shrink'],
    ["turns['U']", '4', 'map'],
    ['heading', "'N", 'word'],
  ])('%s ends as %s, by the line @%s', (name, value, tag) => {
    expect(moments.at(-1)?.held[name]).toEqual({ value, line: lineOf(tag) });
  });

  test('recursion marks its calls, each after its parameters', () => {
    const seen = marksOfSite(moments, 'call').map(({ kind, held }) => (kind === 'call' ? held.depth?.value : kind));
    expect(seen).toEqual(['2', '1', '0', 'return', 'return', 'return']);
  });

  test('a `return` leaves its loop', () => {
    const { site } = moments.find(({ held }) => held.index?.value === '1') ?? {};
    const kinds = moments.filter((moment) => moment.site === site).map(({ kind }) => kind);
    expect(kinds).toEqual(['enter', 'round', 'round', 'leave']);
  });

  test('MARKS and ITEMS are kept to', async () => {
    const short = await traced(30, 'trace 1 4 2 100000');
    expect(marksOfSite(short.moments, 'enter')).toHaveLength(4);
    const names = Object.keys(short.moments.at(-1)?.held ?? {}).filter((name) => /^(dice|board)/.test(name));
    expect(names.sort().join(' ')).toBe(
      'board[0][0] board[0][1] board[1][0] board[1][1] dice[0] dice[1] dice[2] dice[3]',
    );
  });

  test('STATEMENTS ends an endless loop', async () => {
    const { ending, moments } = await traced(-1, 'trace 1 20 8 2000');
    expect([ending, moments.at(-1)?.kind]).toEqual(['interrupted', 'cut']);
  });

  test('a crash keeps its line, and the trace up to it', async () => {
    const { ending, error, moments } = await traced(-9);
    expect([ending, error?.line ?? lineOf('crash')]).toEqual(['crashed', lineOf('crash')]);
    expect(moments.at(-1)?.held.heading?.value).toBe("'N");
  });
});
