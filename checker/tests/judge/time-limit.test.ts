import { afterEach, expect, test, vi } from 'vitest';
import { withTimeLimit } from '../../judge/time-limit';
import { never } from './scripted';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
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
    await vi.advanceTimersByTimeAsync(60_000);
    vi.useRealTimers();
    return given;
  }
  expect(await secondsGiven(0.01)).toBe(2);
  expect(await secondsGiven(0.1)).toBeGreaterThan(6);
});
