// A time limit counted in work, so that a slow or busy device gives a program longer.

const TICK_MS = 1000;
const SAMPLE_MS = 50;
/** What the benchmark's machine does in a millisecond of CPU time. */
const USUAL_ROUNDS_PER_MS = 450_000;
const MOST_SLOWDOWN = 10;

/** How many times slower than usual this device is just now. */
function slowdown(): number {
  const start = performance.now();
  let rounds = 0;
  let noise = 1;
  while (performance.now() - start < SAMPLE_MS && noise !== 0) {
    for (let round = 0; round < 10_000; round++) noise = Math.imul(noise ^ (noise >>> 15), 0x2c1b3c6d);
    rounds += 10_000;
  }
  const roundsPerMs = rounds / (performance.now() - start);
  return Math.min(MOST_SLOWDOWN, Math.max(1, USUAL_ROUNDS_PER_MS / roundsPerMs));
}

/** Runs `work` with a signal that fires on `stop`, or once the device has done `seconds` of usual work. */
export async function withTimeLimit<T>(
  seconds: number,
  stop: AbortSignal,
  work: (interrupt: AbortSignal) => Promise<T>,
): Promise<T> {
  stop.throwIfAborted();
  const interrupter = new AbortController();
  const interrupt = () => interrupter.abort();
  let leftMs = seconds * 1000;
  // Ticks are counted, not the clock, so time spent asleep or in a frozen tab is not.
  const ticker = setInterval(() => {
    leftMs -= TICK_MS / slowdown();
    if (leftMs < TICK_MS / 2) interrupt();
  }, TICK_MS);
  stop.addEventListener('abort', interrupt);
  try {
    const result = await work(interrupter.signal);
    stop.throwIfAborted();
    return result;
  } finally {
    clearInterval(ticker);
    stop.removeEventListener('abort', interrupt);
  }
}
