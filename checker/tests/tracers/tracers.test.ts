// One suite for every tracer. Each language has the same program, whose `@tags` name its lines. It reads a count of
// steps; -1 sends it into an endless loop, and -9 into a crash.
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type Clues, loadJudge, Recording, type StopView } from '../../../common/judge';
import { languageOf } from '../../command/languages';
import { Workspace } from '../../command/workspace';
import type { Program } from '../../judge/program';
import { type Moment, readTrace } from './read-trace';

const TOURS = ['tour.py', 'Tour.java', 'tour.cpp'];
/** The tours solve no problem. This only gives their records a map of 2 × 3 to lie over. */
const MAP = '2 3 1\n1 1 1\n1 1 1\n';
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
    // In C++ only a closer look finds the line.
    const examined = await program.examine?.('-9\n', await program.execute('-9\n', never), never);
    const line = examined ? (examined.crashLine ?? examined.badIndex?.line) : error?.line;
    expect([ending, line]).toEqual(['crashed', lineOf('crash')]);
    expect(moments.at(-1)?.held.heading?.value).toBe("'N");
  });

  describe('a record', () => {
    let stops: StopView[];

    async function recorded(count: number, clues: Partial<Clues> = {}, request = 'record 1 20 8 2000') {
      const { trace = '', output } = await program.execute(`${count}\n`, never, request);
      const recording = new Recording(trace, MAP, { ends: [], isEndless: false, ...clues });
      return { trace, output, recording, last: recording.stop(recording.length - 1) };
    }
    const at = (tag: string) => stops.filter(({ line }) => line === lineOf(tag));
    const variable = (stop: StopView | undefined, name: string) =>
      stop?.variables.find(({ value }) => value.label === name);
    const told = (stop: StopView | undefined) =>
      stop?.conditions.map(({ line, values, result }) => [line, values, result]);

    beforeAll(async () => {
      await loadJudge();
      const { recording } = await recorded(3);
      stops = Array.from({ length: recording.length }, (_, index) => recording.stop(index));
    });

    test('has the marks of the trace, and its output', async () => {
      const marksIn = (reply = '') => reply.match(/^(enter|round|leave|call|return) \d+$/gm);
      const [record, trace] = [await recorded(3), await traced(3)];
      expect(marksIn(record.trace)).toEqual(marksIn(trace.trace));
      expect([record.output, record.recording.isCut]).toEqual([trace.output, false]);
    });

    test('stops once for each time that a statement runs, with what it changed', () => {
      expect(at('korean').map((stop) => variable(stop, '점수')?.value.text)).toEqual(['5', '10']);
      expect(at('skipped')).toEqual([]);
    });

    test.each([
      ['dice', 'parameter'],
      ['board', 'alias'],
      ['path', 'shrink'],
      ['heading', 'word'],
    ])('leads from %s back to @%s', (name, tag) => {
      const { changedAt = -1 } = variable(at('seen')[0], name)?.value ?? {};
      expect(stops[changedAt]?.line).toBe(lineOf(tag));
    });

    test('shows a call its own variables, and the array that it was given', () => {
      const [inCall] = at('parameter');
      expect(variable(inCall, 'faces')?.value.parts.map(({ text }) => text)).toEqual(['11', '2', '3', '4', '5', '6']);
      expect(variable(at('korean')[0], 'faces')).toBeUndefined();
      const depths = stops.flatMap((stop) => variable(stop, 'depth')?.value.text ?? []);
      expect(depths.filter((depth, index) => depth !== depths[index - 1])).toEqual(['2', '1', '0', '1', '2']);
    });

    test('gives the conditions under which a line ran, past a `continue` and into a call', () => {
      expect(told(at('seen')[0])).toEqual([
        [lineOf('guard'), undefined, false],
        [lineOf('inside'), '1 < 2', true],
        [lineOf('inside'), '1 >= 0', true],
      ]);
      expect(told(at('either')[0])?.slice(0, 2)).toEqual([
        [lineOf('either'), "'N' == 'S'", false],
        [lineOf('either'), '2 > 5', false],
      ]);
      expect(at('either')[0]?.conditions[1]?.text).toBe('next + 1 > 5');
    });

    test('gives the conditions that kept a value from changing', async () => {
      const { trace } = await recorded(3);
      const marks = trace.match(/^(enter|round|leave|call|return) /gm)?.length ?? 0;
      // The first round of the loop over `next`, taken for a step.
      const ends = [6, 4].map((back, step) => ({ step, mark: marks - back }));
      const { recording } = await recorded(3, { ends, wrong: { step: 1, variable: 'heading' } });
      expect(recording.stop(recording.opening ?? 0).line).toBe(lineOf('either'));
      expect(recording.causes()[1]).toMatchObject({ values: '2 > 5', result: false, skippedLine: lineOf('skipped') });
    });

    test('lays a grid of booleans and a set of pairs over the map, and nothing else', () => {
      const [stop] = at('seen');
      expect(variable(stop, 'seen')?.layer?.cells).toMatchObject([{ row: 1, column: 0 }]);
      expect(variable(stop, 'cells')?.layer?.cells).toMatchObject([{ row: 0, column: 1 }]);
      expect(['dice', 'die', 'path', 'turns'].filter((name) => variable(stop, name)?.layer)).toEqual([]);
    });

    test('is bounded, and opens in the loop that never ends', async () => {
      const { recording } = await recorded(-1, { isEndless: true }, 'record 1 20 8 300');
      expect(recording.isCut).toBe(true);
      expect(recording.length).toBeLessThanOrEqual(303);
      expect(source.split('\n')[recording.stop(recording.opening ?? 0).line - 1]).toContain('count == -1');
    });

    test('ends on the line that crashes', async () => {
      expect((await recorded(-9)).last.line).toBe(lineOf('crash'));
    });
  });
});
