// The wasm module alone, in Chromium, beside native C++.
import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { findProgram, run, StepFailed } from '../scripts/commands';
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

const RUNS = 9;

function timeBaseline(problem: Problem, file: string): { time: number; answer: string } {
  const compiler = findProgram('g++') ?? findProgram('clang++');
  if (!compiler) throw new StepFailed('The baseline needs a C++ compiler. Install g++ or clang++.');
  const [program, output] = [`${WORK}/${problem}`, `${WORK}/${problem}.out`];
  run(compiler, '-O2', '-std=c++17', `bench/baseline/${problem}.cpp`, '-o', program);
  const times = Array.from({ length: RUNS }, () => {
    const stdio = [openSync(`${WORK}/${file}`, 'r'), openSync(output, 'w')];
    const start = performance.now();
    spawnSync(program, { stdio: [...stdio, 2] });
    const time = performance.now() - start;
    stdio.forEach(closeSync);
    return time;
  });
  return { time: median(times), answer: readFileSync(output, 'utf8').trimEnd() };
}

/** From a JavaScript string to the whole answer as one, in a new page. `edits` are made afterwards. */
async function timeWasm(rig: Rig, file: string, { batch = 1, edits = 0 } = {}) {
  const page = await rig.open('/blank');
  const measured = await page.evaluate(
    async ({ file, runs, batch, edits, glue }) => {
      const wasm: typeof engine = await import(glue);
      const { memory } = await wasm.default({ module_or_path: '/dice_web_bg.wasm' });
      let text = await (await fetch(file)).text();
      let answer = '';
      const solve = () => {
        const solved = new wasm.Run(text);
        answer = solved.answer();
        solved.free();
      };
      const times = Array.from({ length: runs }, () => {
        const start = performance.now();
        for (let repeat = 0; repeat < batch; repeat++) solve();
        return (performance.now() - start) / batch;
      });
      const result = { times, answer, bytes: memory.buffer.byteLength, afterEdits: [] as number[] };
      for (let edit = 0; edit < edits; edit++) {
        text = wasm.editInput(text, 0, { cell: { at: { row: edit % 1000, column: 7 }, value: 1 + (edit % 9) } }) ?? '';
        solve();
        result.afterEdits.push(memory.buffer.byteLength);
      }
      return result;
    },
    { file, runs: RUNS, batch, edits, glue: '/dice_web.js' },
  );
  await page.close();
  return { ...measured, time: median(measured.times), first: measured.times[0] ?? Number.NaN };
}

export async function benchEngine(rig: Rig): Promise<void> {
  for (const problem of PROBLEMS) {
    const file = inputFile(problem, 'limit');
    const [native, ours] = [timeBaseline(problem, file), await timeWasm(rig, file)];
    if (native.answer !== ours.answer) throw new StepFailed(`The baseline's answer to ${problem} is not ours.`);
    const speedup = native.time / ours.time;
    const figure = `${ms(ours.time)} (first run ${ms(ours.first)}) against ${ms(native.time)}: ${speedup.toFixed(1)}×`;
    report(`${problem} at the limits, wasm against C++`, figure, 'at least 2×', speedup >= 2);

    const original = await timeWasm(rig, inputFile(problem, 'original'), { batch: 100 });
    report(`${problem} at the original limits`, ms(original.time), 'under 2 ms', original.time < 2);

    const tenth = await timeWasm(rig, inputFile(problem, 'tenth'), { batch: 10 });
    const [time, memory] = [ours.time / tenth.time, ours.bytes / tenth.bytes];
    report(
      `${problem}, ten times the input`,
      `${time.toFixed(1)}× time, ${memory.toFixed(1)}× memory`,
      'at most 12×',
      Math.max(time, memory) <= 12,
    );
  }

  const { text, length } = longCycle();
  const cycle = await timeWasm(rig, saveInput('long-cycle', text));
  const slowest = Math.max(...cycle.times);
  report(
    `10^15 moves, cycle of ${length.toLocaleString('en')}`,
    `${ms(cycle.time)} (slowest ${ms(slowest)})`,
    'under 1 s',
    slowest < 1000,
  );

  const { afterEdits } = await timeWasm(rig, inputFile('14499', 'limit'), { edits: 1000 });
  const [first = 0, last = 0] = [afterEdits[0], afterEdits.at(-1)];
  report(
    '14499 at the limits, memory after 1 and 1,000 edits',
    `${megabytes(first)}, ${megabytes(last)}`,
    'no growth',
    last === first,
  );
}
