// The wasm module alone, in Chromium, beside native C++.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { findProgram, run, StepFailed } from '../commands';
import { longCycle } from './long-cycle';
import {
  type engine,
  inputFile,
  median,
  ms,
  PROBLEMS,
  type Problem,
  type Rig,
  report,
  reportMs,
  saveInput,
  WORK,
} from './rig';

const ROUNDS = 15;
/** For the browser to finish opening or closing a page, which takes both cores. */
const OPENING_MS = 1500;
const CLOSING_MS = 300;

/** Milliseconds for one answer. */
type Timer = { time(): number | Promise<number> };

function baseline(problem: Problem, file: string) {
  const compiler = findProgram('g++') ?? findProgram('clang++');
  if (!compiler) throw new StepFailed('The baseline needs a C++ compiler. Install g++ or clang++.');
  const program = `${WORK}/${problem}`;
  const sources = [problem, 'timed'].map((name) => `tools/bench/baseline/${name}.cpp`);
  run(compiler, '-O2', '-std=c++17', ...sources, '-o', program);
  const input = readFileSync(`${WORK}/${file}`);
  const solve = () => spawnSync(program, { input, encoding: 'utf8', maxBuffer: input.length });
  return { time: () => Number(solve().stderr), answer: () => solve().stdout.trimEnd() };
}

/** From a JavaScript string to the whole answer as one, in a new page. */
async function wasmSolver(rig: Rig, file: string, batch = 1) {
  const page = await rig.open('/blank');
  const solver = await page.evaluateHandle(
    async ({ file, glue }) => {
      const wasm: typeof engine = await import(glue);
      const { memory } = await wasm.default({ module_or_path: '/dice_web_bg.wasm' });
      const text = await (await fetch(file)).text();
      const solve = () => {
        const solved = new wasm.Run(text);
        const answer = solved.answer();
        solved.free();
        return answer;
      };
      return { memory, solve };
    },
    { file, glue: '/dice_web.js' },
  );
  return {
    time: () =>
      solver.evaluate(({ solve }, batch) => {
        const start = performance.now();
        for (let repeat = 0; repeat < batch; repeat++) solve();
        return (performance.now() - start) / batch;
      }, batch),
    answer: () => solver.evaluate(({ solve }) => solve()),
    bytes: () => solver.evaluate(({ memory }) => memory.buffer.byteLength),
    close: () => page.close(),
  };
}

/** Every time is the first run of a new page, which shares no process and no compiled code with another. */
const firstRuns = (rig: Rig, file: string): Timer => ({
  async time() {
    const solver = await wasmSolver(rig, file);
    await setTimeout(OPENING_MS);
    const elapsed = await solver.time();
    await solver.close();
    await setTimeout(CLOSING_MS);
    return elapsed;
  },
});

/** The timers take turns, so that a busy spell on the machine falls on all of them. */
async function timeInTurns(...timers: Timer[]): Promise<number[][]> {
  const results = timers.map((timer) => ({ timer, times: [] as number[] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { timer, times } of results) times.push(await timer.time());
  }
  return results.map(({ times }) => times);
}

const medianRatio = (above: number[], below: number[]) =>
  median(above.map((time, round) => time / (below[round] ?? Number.NaN)));

async function benchProblem(rig: Rig, problem: Problem): Promise<void> {
  const file = inputFile(problem, 'limit');
  const native = baseline(problem, file);
  const limit = await wasmSolver(rig, file);
  const tenth = await wasmSolver(rig, inputFile(problem, 'tenth'), 10);
  const original = await wasmSolver(rig, inputFile(problem, 'original'), 100);
  const timers = [native, firstRuns(rig, file), limit, tenth, original];
  const [theirs = [], firsts = [], ours = [], tenths = [], originals = []] = await timeInTurns(...timers);
  if (native.answer() !== (await limit.answer())) {
    throw new StepFailed(`The baseline's answer to ${problem} is not ours.`);
  }

  const speedup = medianRatio(theirs, firsts);
  const figure = `${ms(median(firsts))} against ${ms(median(theirs))}: ${speedup.toFixed(1)}×`;
  report(`${problem} at the limits, first run, wasm against C++`, figure, 'at least 2×', speedup >= 2);
  report(`${problem} at the limits, later runs`, ms(median(ours)), 'no slower', median(ours) <= median(firsts));
  reportMs(`${problem} at the original limits`, median(originals), 2);

  const [time, memory] = [medianRatio(ours, tenths), (await limit.bytes()) / (await tenth.bytes())];
  const growth = `${time.toFixed(1)}× time, ${memory.toFixed(1)}× memory`;
  report(`${problem}, ten times the input`, growth, 'at most 12×', Math.max(time, memory) <= 12);
  for (const solver of [limit, tenth, original]) await solver.close();
}

async function benchLongCycle(rig: Rig): Promise<void> {
  const { text, length } = longCycle();
  const [times = []] = await timeInTurns(firstRuns(rig, saveInput('long-cycle', text)));
  reportMs(`10^15 moves, cycle of ${length.toLocaleString('en')}, first run`, median(times), 500);
}

export async function benchEngine(rig: Rig): Promise<void> {
  for (const problem of PROBLEMS) await benchProblem(rig, problem);
  await benchLongCycle(rig);
}
