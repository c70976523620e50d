import { describe, expect, test } from 'vitest';
import { problemFacts, randomInput, read } from '../../../common/engine';
import { MISTAKES } from '../../../common/words/mistakes';
import { momentAt, PROBLEMS, problemOf } from '../../src/problems';
import { AT_REST } from '../../src/problems/moment';
import { endOf } from '../../src/problems/timeline';
import { HOME } from '../../src/scene/camera';
import { dieBox, targetAt } from '../../src/scene/shapes';
import { en } from '../../src/words/en';
import { ko } from '../../src/words/ko';
import { appearance, frame, isInView, LAPTOP, PHONE, range } from './frames';

const examples = PROBLEMS.flatMap(({ id: tab, examples }) =>
  Object.entries(examples).map(([id, text]) => [tab, id, text]),
);

describe.each(examples)('%s, %s', (tab, _id, text) => {
  const { run } = read(text);
  const steps = Math.min(8, run.summary().steps);

  test('belongs to its problem', () => expect(problemOf(run.summary().problem).id).toBe(tab));

  test('each step’s last frame is the next step’s first', () => {
    // Only the close-up starts afresh.
    const seenAt = (step, phase) => appearance(frame(run, step, phase).filter(({ part }) => part !== 'closeUp'));
    for (let step = 0; step < steps; step++) {
      expect(seenAt(step + 1, 0), `step ${step}`).toEqual(seenAt(step, AT_REST));
    }
  });
});

test.each(['14499', '23288', 'codetree', '2116'])(
  'every beat of %s has a whole sentence in both languages, under every mistake',
  (problem) => {
    const size = problem === '2116' ? { rows: 0, columns: 0, steps: 12 } : { rows: 3, columns: 3, steps: 30 };
    const { run } = read(randomInput({ problem, size, seed: 3 }));
    const { mistakes } = problemFacts(problem);
    for (const { known } of Object.values(MISTAKES))
      expect(Object.keys(known)).toEqual(expect.arrayContaining(mistakes));
    for (const words of [en, ko]) {
      for (const played of [run, ...mistakes.map((id) => run.mistaken(id))]) {
        for (let step = 0; step <= size.steps; step++) {
          for (const beat of momentAt(played, endOf(step), 6).beats)
            expect(beat.sentence(words)).not.toMatch(/undefined|NaN|^$/);
          if (words === en && step % 5 === 0) expect(JSON.stringify(frame(played, step, 1.5))).not.toContain('null');
        }
      }
    }
  },
);

test.each([
  ['14499', { rows: 1000, columns: 1000, steps: 100_000 }],
  ['23288', { rows: 1000, columns: 1000, steps: 1e15 }],
  ['2116', { rows: 0, columns: 0, steps: 100_000 }],
])('a frame of a huge %s stays small, and keeps the die in view', (problem, size) => {
  const { run } = read(randomInput({ problem, size, seed: 1 }));
  for (const camera of [HOME, { ...HOME, zoom: 0.4, yaw: 2 }, { ...HOME, flat: true }]) {
    const shapes = frame(run, size.steps - 7, AT_REST, { camera });
    expect(shapes.length).toBeLessThan(2500);
    expect(isInView(dieBox(shapes), LAPTOP)).toBe(true);
  }
});

test.each(PROBLEMS)('the die of $id’s first example is 110 pixels wide on a laptop, and 70 on a phone', (problem) => {
  const { run } = read(problem.examples.tour);
  for (const step of range(0, run.summary().steps)) {
    const [laptop, phone] = [LAPTOP, PHONE].map((size) => dieBox(frame(run, step, AT_REST, { size })));
    expect(Math.round(laptop.right - laptop.left)).toBeGreaterThanOrEqual(110);
    expect(Math.round(phone.right - phone.left)).toBeGreaterThanOrEqual(70);
  }
});

test('a click finds the cell under it', () => {
  const shapes = frame(read('2 3 0\n1 2 3\n4 5 9').run, 0, AT_REST);
  expect(targetAt(shapes, shapes.find(({ text }) => text === '9').at)).toEqual({ cell: { row: 1, column: 2 } });
  expect(targetAt(shapes, [1, 1])).toBeUndefined();
});

test.each(PROBLEMS)('$id is drawn on a stage of any size', ({ examples }) => {
  const { run } = read(examples.tour);
  for (const width of [1, 120, 3000]) {
    for (const height of [1, 46, 120]) {
      for (const camera of [HOME, { flat: true }, { zoom: 0.4, pitch: 0.6 }, { zoom: 5, pitch: -0.6, yaw: 2 }])
        expect(JSON.stringify(frame(run, 1, 1.5, { size: { width, height }, camera }))).not.toContain('null');
    }
  }
});

test('a number in the name of a first example is its count of steps', () => {
  const names = PROBLEMS.flatMap(({ examples, kind }) =>
    [en, ko].map((words) => [words[kind].examples.tour, examples.tour]),
  );
  const numbered = names.filter(([name]) => /\d/.test(name));
  expect(numbered).not.toEqual([]);
  for (const [name, input] of numbered) expect(Number(/\d+/.exec(name))).toBe(read(input).run.summary().steps);
});
