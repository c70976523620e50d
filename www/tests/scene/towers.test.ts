import { expect, test } from 'vitest';
import { read } from '../../../common/engine';
import { momentAt } from '../../src/problems';
import { stacking } from '../../src/problems/stacking';
import { STACKING_EXAMPLES } from '../../src/problems/stacking/examples';
import { endOf } from '../../src/problems/timeline';
import { boxAround, overlap } from '../../src/scene/boxes';
import { toolsButton } from '../../src/scene/buttons';
import { dieBox, holds, labelBox } from '../../src/scene/shapes';
import { en } from '../../src/words/en';
import {
  frame,
  inSlot,
  isInView,
  LAPTOP,
  labelsIn,
  overlapping,
  PHONE,
  paints,
  palette,
  partIn,
  randomRun,
  range,
  SIZES,
  stillsOf,
} from './frames';

const { run } = read(STACKING_EXAMPLES.tour);

test.each(SIZES)('the newest die is whole in every still at %j', (size) => {
  for (const step of range(0, 6))
    for (const phase of stillsOf(run, step))
      expect(isInView(dieBox(frame(run, step, phase, { size })), size)).toBe(true);
});

test('the close-up shows the two faces that must match, and the four sides with the front one largest', () => {
  for (const tower of range(1, 6)) {
    for (const step of range(1, 6)) {
      const { placed } = run.step(step).towers[tower - 1].placement;
      const shapes = frame(run, step, 3, { tower });
      const matched = [inSlot(shapes, 'Bottom'), inSlot(shapes, step > 1 ? 'Below' : 'Start')];
      expect(matched.map(Number)).toEqual([placed.bottom, placed.bottom]);
      const sides = labelsIn(partIn(shapes, 'closeUp')).slice(-4);
      expect(sides.map(({ text }) => Number(text))).toEqual(
        [placed.west, placed.south, placed.east, placed.north].sort(),
      );
      expect(Number(sides.toSorted((a, b) => b.size - a.size)[0].text)).toBe(placed.south);
    }
  }
});

test('a die that waits has no bottom in the close-up, so the right rules never show a mismatch', () => {
  for (const tower of range(1, 6))
    for (const step of range(0, 6)) expect(inSlot(frame(run, step, 1, { tower }), 'Bottom')).toBe('');
});

test('a tower that a program never builds has no facts', () => {
  const moment = momentAt(run.mistaken('skips-bottom-6'), endOf(4), 6);
  expect(stacking.facts(moment, en).map(({ value }) => value)).toEqual(['–', '–', '–']);
});

test('only the winner is green, and only at the end', () => {
  const green = (step) => frame(run, step, 9, { tower: 2 }).filter((shape) => paints(shape, palette.counted));
  expect(green(5)).toEqual([]);
  expect(green(6).map(({ text }) => text)).toEqual([run.answer().trim()]);
});

test.each([6, 10_000, 300_000])('all six sums of %i dice show as a program prints them, and never overlap', (dice) => {
  const tall = randomRun('2116', 0, 0, dice);
  const expected = tall.step(dice).towers.map(({ sum }) => String(sum));
  for (const size of [PHONE, LAPTOP, { width: 302, height: 190 }]) {
    const sums = labelsIn(frame(tall, dice, 9, { size })).filter(({ text }) => expected.includes(text));
    expect(sums.map(({ text }) => text)).toEqual(expected);
    expect(overlapping(sums.map(labelBox))).toEqual([]);
    expect(sums.filter((sum) => overlap(labelBox(sum), toolsButton(size)))).toEqual([]);
    expect(sums.filter((sum) => !isInView(labelBox(sum), size))).toEqual([]);
  }
});

test.each([7, 12, 10_000])('each column of the chart adds up to its sum, also once %i dice outgrow it', (dice) => {
  const tall = randomRun('2116', 0, 0, dice);
  for (const size of [PHONE, LAPTOP, { width: 302, height: 190 }]) {
    const shapes = frame(tall, dice, 9, { size });
    for (const column of shapes.filter(({ target }) => target?.tower)) {
      const isCovered = (label) =>
        shapes
          .slice(shapes.indexOf(label))
          .some(({ kind, box }) => kind === 'panel' && overlap(box, boxAround(label.at, 1)));
      const shown = labelsIn(shapes).filter((label) => !label.part && holds(column, label.at) && !isCovered(label));
      const [sum, ...rest] = shown.toSorted((a, b) => a.at[1] - b.at[1]).map(({ text }) => Number(text));
      expect(rest.slice(0, -1).reduce((all, value) => all + value)).toBe(sum);
    }
  }
});

test('a die counts as placed once it is down', () => {
  const placed = (phase) => stacking.facts(momentAt(run, endOf(4)).at(phase), en)[0].value;
  expect([1, 2, 3, 4].map(placed)).toEqual(['3', '3', '3', '4']);
});
