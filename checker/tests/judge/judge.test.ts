import { afterEach, expect, test, vi } from 'vitest';
import { type Problem, problemFacts, testSet, withRun } from '../../engine';
import { countOf, type Judgement, judge } from '../../judge/judge';
import type { Execution, Program } from '../../judge/program';
import { withTimeLimit } from '../../judge/time-limit';
import { differenceSentence, tally } from '../../report/sentences';
import { verdict as words } from '../../words/en/verdict';

const PROBLEMS: Problem[] = ['14499', '23288', 'codetree', '2116'];
const never = new AbortController().signal;

const printing = (output: string): Execution => ({ ending: 'finished', output, stderr: '' });
const rightOn = (input: string) => printing(withRun(input, (run) => run.answer()) ?? '');
const programOf = (behave: (input: string) => Execution): Program => ({ execute: async (input) => behave(input) });

function mistakenOn(input: string, id: string): Execution {
  const run = withRun(input, (right) => right.mistaken(id));
  const execution: Execution = run ? printing(run.answer()) : { ...printing(''), ending: 'crashed' };
  run?.free();
  return execution;
}

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test.each(PROBLEMS)(
  'each known mistake of %s is named, and still shows in the shrunk case',
  async (problem) => {
    for (const id of problemFacts(problem).mistakes) {
      const { verdict, mistakes, failure } = await judge(
        programOf((input) => mistakenOn(input, id)),
        problem,
        { stop: never },
      );
      expect({ verdict, mistakes }).toEqual({ verdict: 'wrong', mistakes: [id] });
      expect(failure?.mistakes).toContain(id);
    }
  },
  60_000,
);

test.each(['wrong', 'crashed', 'interrupted'])('a mistake is not named when the last case is %s', async (how) => {
  const last = testSet('23288').at(-1)?.input;
  const odd = how === 'wrong' ? printing('1') : ({ ...printing(''), ending: how } as Execution);
  const program = programOf((input) => (input === last ? odd : mistakenOn(input, 'mirrored-die')));
  expect(await judge(program, '23288', { stop: never })).toMatchObject({ mistakes: [], isUnlisted: true });
});

test.each(['running', 'shrinking', 'locating'])('a verdict survives Stop while %s', async (phase) => {
  const stopper = new AbortController();
  const onProgress = (now: Judgement) => now.failure && now.phase === phase && stopper.abort();
  const program = programOf((input) => mistakenOn(input, 'slides'));
  const judgement = await judge(program, '14499', { stop: stopper.signal, onProgress });
  expect(judgement).toMatchObject({ phase: 'done', verdict: 'wrong', wasStopped: true });
  expect(judgement.mistakes).toEqual(phase === 'running' ? [] : ['slides']);
  expect(tally(judgement, words).includes('skipped')).toBe(phase === 'running');
});

test('cases beyond this Python are skipped, and are no failure', async () => {
  const program = programOf((input) =>
    input.length > 10_000 ? { ...printing(''), ending: 'beyondHost' } : rightOn(input),
  );
  const judgement = await judge(program, '2116', { stop: never });
  expect([judgement.verdict, countOf(judgement, 'skipped')]).toEqual(['passed', 4]);
});

test.each([
  ['\n4', 'Your output begins with a blank line.'],
  [' 4', 'Line 1 of your output begins with a space.'],
  ['', 'The program printed nothing.'],
  ['5', 'Line 1 of your output is `5`, but should be `4`.'],
])('the difference in %j is named', (output, sentence) => {
  const difference = withRun('2 2 1\n1 1\n1 1', (run) => run.diagnose(output).difference);
  expect(difference && differenceSentence(difference, words)).toBe(sentence);
});

test('a slower device gives a program longer', async () => {
  /** A device on which the clock moves on by `readingMs` between two readings. */
  async function secondsGiven(readingMs: number): Promise<number> {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'Date'], now: 0 });
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => {
      now += readingMs;
      return now;
    });
    const untilInterrupted = (interrupt: AbortSignal) =>
      new Promise<number>((resolve) => interrupt.addEventListener('abort', () => resolve(Date.now() / 1000)));
    const given = withTimeLimit(2, never, untilInterrupted);
    vi.advanceTimersByTime(60_000);
    vi.useRealTimers();
    return given;
  }
  expect(await secondsGiven(0.01)).toBe(2);
  expect(await secondsGiven(0.1)).toBeGreaterThan(6);
});
