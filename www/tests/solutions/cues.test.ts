// The lit lines and shown values, against a traced run of the Python solution.
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { randomInput, withRun } from '../../../common/engine';
import { momentAt } from '../../src/problems';
import { linesOf, passageAt, passagesOf } from '../../src/problems/solving/passages';
import { cueOfBeat, nextPosition, visitsOfBeat } from '../../src/problems/solving/positions';
import { endOf } from '../../src/problems/timeline';
import { EDITIONS, PYTHON } from './editions';

const TRACER = fileURLToPath(new URL('trace.py', import.meta.url));
const sorted = (lines) => [...new Set(lines)].sort((a, b) => a - b);
const upTo = (last) => Array.from({ length: last + 1 }, (_, index) => index);

/** Every beat in the order that the program runs them, each with the frames of its search. */
function beatsOf(solution, run) {
  const { steps } = run.summary();
  return (solution.towers ?? [undefined]).flatMap((tower) =>
    upTo(steps).flatMap((step) => {
      const whole = momentAt(run, endOf(step), tower);
      return whole.beats.map((_, beat) => {
        const visits = visitsOfBeat(solution, whole, beat, () => run.regionSearch(step));
        const frames = upTo(visits?.length ?? -1).map((searched) => solution.search.cue(visits, searched));
        return { position: { tower, step, beat }, cue: cueOfBeat(solution, whole, beat, steps), frames };
      });
    }),
  );
}

/** The lines that really ran, but for definitions and the test on which a loop ends. */
async function traceOf(program, input, expressions) {
  const { stdout } = await execa(PYTHON, [TRACER, program, ...expressions], { input });
  const texts = program.split('\n');
  const indentOf = (line) => texts[line]?.search(/\S/) ?? 0;
  // Python reports a line again for each turn of a comprehension in it.
  const events = JSON.parse(stdout).filter(({ line }, index, all) => line !== all[index - 1]?.line);
  return events.filter(({ line }, index) => {
    const text = texts[line] ?? '';
    const endsLoop = /^\s*(for|while) /.test(text) && indentOf(events[index + 1].line) <= indentOf(line);
    return !endsLoop && !/^(def |from |[A-Z])/.test(text);
  });
}

const plain = (value) => (Array.isArray(value) ? value.map(plain) : (pairOf(value) ?? Number(value)));
const pairOf = (value) => (typeof value === 'object' ? [value.row, value.column] : undefined);

/** Takes the events of one cue from `start` on, holds them to it, and says where the next cue begins. */
function follow(program, events, start, cue, where) {
  const lit = sorted(linesOf(program, passagesOf(cue)));
  let end = start + 1;
  while (lit.includes(events[end].line) && events[end].line !== events[start].line) end++;
  expect(sorted(events.slice(start, end).map(({ line }) => line)), where).toEqual(lit);
  for (const { name, value } of cue.variables) {
    expect(JSON.parse(events[end].values[name]), `${name} at ${where}`).toEqual(plain(value));
  }
  return end;
}

describe.each(EDITIONS)('$edition', ({ edition, problem, solution, programs }) => {
  const passagesIn = (program) => new Set(program.tags.flatMap((_, line) => passageAt(program, line) ?? []));
  const passages = passagesIn(programs.python);
  const seeded = upTo(3).map((seed) => randomInput({ problem: edition, size: problem.randomSize, seed }));
  const inputs = [...Object.values(problem.examples), ...seeded].filter((input) =>
    withRun(input, (run) => run.summary().problem === edition && run.summary().steps <= 1000),
  );

  test('each beat lights exactly the lines that Python runs, and shows the values that they leave', async () => {
    const everLit = new Set();
    for (const input of inputs) {
      const beats = withRun(input, (run) => beatsOf(solution, run));
      const cues = beats.flatMap(({ cue, frames }) => [cue, ...frames]);
      const names = new Set(cues.flatMap(({ variables }) => variables.map(({ name }) => name)));
      const events = await traceOf(programs.python.text, input, names);

      let next = 0;
      for (const { position, cue, frames } of beats) {
        const where = `${JSON.stringify(position)} of ${input}`;
        let inSearch = events.findIndex(({ scope }, index) => index >= next && scope === 'bfs');
        for (const frame of frames) inSearch = follow(programs.python, events, inSearch, frame, where);
        if (frames.length) expect(programs.python.text.split('\n')[events[inSearch].line]).toContain('return');
        next = follow(programs.python, events, next, cue, where);
      }
      expect(next).toBe(events.length - 1);
      for (const passage of cues.flatMap(passagesOf)) everLit.add(passage);
    }
    expect(everLit).toEqual(passages);
  });

  test.each(Object.keys(programs))(
    'the %s program has every passage and every shown name, and no tag in its text',
    (language) => {
      const program = programs[language];
      expect(passagesIn(program)).toEqual(passages);
      expect(program.text).not.toMatch(/@| $/m);

      const beats = withRun(inputs[0], (run) => beatsOf(solution, run));
      for (const { variables } of beats.flatMap(({ cue, frames }) => [cue, ...frames])) {
        for (const { name } of variables)
          expect(program.text).toMatch(new RegExp(`\\b${name.replace(/\W/g, '\\$&')}(?!\\w)`));
      }
    },
  );

  test('from any position, a line leads to the next that runs it, round to the start', () => {
    withRun(inputs[0], (run) => {
      // A line of the search leads into it, and any other to its beat.
      const stops = beatsOf(solution, run).flatMap(({ position, cue, frames }) => [
        ...frames.map((frame, searched) => ({ position: { ...position, searched }, passages: passagesOf(frame) })),
        {
          position,
          passages: passagesOf(cue).filter((own) => !frames.length || !solution.search.passages.includes(own)),
        },
      ]);
      for (const [index, { position }] of stops.entries()) {
        // From a whole beat, its own search comes first.
        const isOwnFrame = (stop) => stop.position.step === position.step && stop.position.beat === position.beat;
        const ownSearch = position.searched === undefined ? stops.filter((stop) => stop.position.searched >= 0) : [];
        const ahead = [...ownSearch.filter(isOwnFrame), ...stops.slice(index + 1), ...stops];
        for (const passage of index % 3 ? [] : passages) {
          const expected = ahead.find((stop) => stop.passages.includes(passage));
          expect(nextPosition(solution, run, position, passage)).toEqual(expected?.position);
        }
      }
    });
  });
});
