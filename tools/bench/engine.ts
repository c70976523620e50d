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
  megabytes,
  ms,
  PROBLEMS,
  type Problem,
  type Rig,
  report,
  saveInput,
  WORK,
} from './rig';

const ROUNDS = 15;
const EDITS = 1000;
/** For the browser to finish opening or closing a page, which takes both cores. */
const OPENING_MS = 1500;
const CLOSING_MS = 300;

/** Milliseconds for one answer. */
type Timer = { time(): number | Promise<number> };

function baseline(problem: Problem, file: string) {
  const compiler = findProgram('g++') ?? findProgram('clang++');
  if (!compiler) throw new StepFailed('The baseline needs a C++ compiler. Install g++ or clang++.');
  const program = `${WORK}/${problem}`;
  run(
    compiler,
    '-O2',
    '-std=c++17',
    `tools/bench/baseline/${problem}.cpp`,
    'tools/bench/baseline/timed.cpp',
    '-o',
    program,
  );
  const input = readFileSync(`${WORK}/${file}`);
  const solve = () => spawnSync(program, { input, encoding: 'utf8', maxBuffer: input.length });
  const processorTimes: number[] = [];
  function time(): number {
    const [elapsed = Number.NaN, processor = Number.NaN] = solve().stderr.split(' ').map(Number);
    processorTimes.push(processor);
    return elapsed;
  }
  return { time, processorTimes, answer: () => solve().stdout.trimEnd() };
}

/** From a JavaScript string to the whole answer as one, in a new page. */
async function wasmSolver(rig: Rig, file: string, batch = 1) {
  const page = await rig.open('/blank');
  const solver = await page.evaluateHandle(
    async ({ file, glue }) => {
      const wasm: typeof engine = await import(glue);
      const { memory } = await wasm.default({ module_or_path: '/dice_web_bg.wasm' });
      let text = await (await fetch(file)).text();
      const solve = () => {
        const solved = new wasm.Run(text);
        const answer = solved.answer();
        solved.free();
        return answer;
      };
      const edit = (count: number) => {
        const cell = { at: { row: count % 1000, column: 7 }, value: 1 + (count % 9) };
        text = wasm.editInput(text, 0, { cell }) ?? '';
        solve();
      };
      return { memory, solve, edit };
    },
    { file, glue: '/dice_web.js' },
  );
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable');
  return {
    /** The processor time of the page's main thread so far, in milliseconds. */
    async processorTime() {
      const { metrics } = await devTools.send('Performance.getMetrics');
      return 1000 * (metrics.find(({ name }) => name === 'ThreadTime')?.value ?? Number.NaN);
    },
    time: () =>
      solver.evaluate(({ solve }, batch) => {
        const start = performance.now();
        for (let repeat = 0; repeat < batch; repeat++) solve();
        return (performance.now() - start) / batch;
      }, batch),
    answer: () => solver.evaluate(({ solve }) => solve()),
    bytes: () => solver.evaluate(({ memory }) => memory.buffer.byteLength),
    edit: (count: number) => solver.evaluate(({ edit }, count) => edit(count), count),
    close: () => page.close(),
  };
}

/** Every time is the first run of a new page, which shares no process and no compiled code with another. */
function firstRuns(rig: Rig, file: string) {
  const processorTimes: number[] = [];
  async function time(): Promise<number> {
    const solver = await wasmSolver(rig, file);
    await setTimeout(OPENING_MS);
    const before = await solver.processorTime();
    const elapsed = await solver.time();
    processorTimes.push((await solver.processorTime()) - before);
    await solver.close();
    await setTimeout(CLOSING_MS);
    return elapsed;
  }
  return { time, processorTimes };
}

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

function reportSpeedup(what: string, ours: number[], theirs: number[]): void {
  const speedup = medianRatio(theirs, ours);
  const figure = `${ms(median(ours))} against ${ms(median(theirs))}: ${speedup.toFixed(1)}×`;
  report(what, figure, 'at least 2×', speedup >= 2);
}

async function benchProblem(rig: Rig, problem: Problem): Promise<void> {
  const file = inputFile(problem, 'limit');
  const native = baseline(problem, file);
  const limit = await wasmSolver(rig, file);
  const tenth = await wasmSolver(rig, inputFile(problem, 'tenth'), 10);
  const original = await wasmSolver(rig, inputFile(problem, 'original'), 100);
  const fresh = firstRuns(rig, file);
  const timers = [native, fresh, limit, tenth, original];
  const [theirs = [], firsts = [], ours = [], tenths = [], originals = []] = await timeInTurns(...timers);
  if (native.answer() !== (await limit.answer())) {
    throw new StepFailed(`The baseline's answer to ${problem} is not ours.`);
  }

  const what = `${problem} at the limits, first run, wasm against C++`;
  reportSpeedup(what, firsts, theirs);
  reportSpeedup(`${what}, processor time`, fresh.processorTimes, native.processorTimes);
  report(`${problem} at the limits, later runs`, ms(median(ours)), 'no slower', median(ours) <= median(firsts));
  report(`${problem} at the original limits`, ms(median(originals)), 'under 2 ms', median(originals) < 2);

  const [time, memory] = [medianRatio(ours, tenths), (await limit.bytes()) / (await tenth.bytes())];
  const growth = `${time.toFixed(1)}× time, ${memory.toFixed(1)}× memory`;
  report(`${problem}, ten times the input`, growth, 'at most 12×', Math.max(time, memory) <= 12);
  for (const solver of [limit, tenth, original]) await solver.close();
}

async function benchLongCycle(rig: Rig): Promise<void> {
  const { text, length } = longCycle();
  const fresh = firstRuns(rig, saveInput('long-cycle', text));
  const [times = []] = await timeInTurns(fresh);
  const what = `10^15 moves, cycle of ${length.toLocaleString('en')}, first run`;
  report(what, `${ms(median(times))} (slowest ${ms(Math.max(...times))})`, 'under 0.5 s', median(times) < 500);
  const processor = median(fresh.processorTimes);
  report(`${what}, processor time`, ms(processor), 'under 0.5 s', processor < 500);
}

async function benchEdits(rig: Rig): Promise<void> {
  const solver = await wasmSolver(rig, inputFile('14499', 'limit'));
  await solver.edit(0);
  const first = await solver.bytes();
  for (let count = 1; count < EDITS; count++) await solver.edit(count);
  const last = await solver.bytes();
  const figure = `${megabytes(first)}, ${megabytes(last)}`;
  report('14499 at the limits, memory after 1 and 1,000 edits', figure, 'no growth', last === first);
  await solver.close();
}

export async function benchEngine(rig: Rig): Promise<void> {
  for (const problem of PROBLEMS) await benchProblem(rig, problem);
  await benchLongCycle(rig);
  await benchEdits(rig);
}
