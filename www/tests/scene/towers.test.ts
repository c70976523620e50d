import { expect, test } from 'vitest';
import { read } from '../../../checker/engine';
import { STACKING_EXAMPLES } from '../../src/problems/stacking/examples';
import { boxAround, overlap } from '../../src/scene/boxes';
import { css } from '../../src/scene/palette';
import {
  boundsOf,
  cardsIn,
  DESKTOP,
  facesIn,
  frame,
  isInView,
  LAPTOP,
  labelsOn,
  PHONE,
  PROJECTOR,
  palette,
  randomRun,
  range,
  stillsOf,
} from './frames';

const { run } = read(STACKING_EXAMPLES.tour);

test.each([LAPTOP, PHONE, DESKTOP, PROJECTOR])('the default towers are whole in every still at %j', (size) => {
  for (const step of range(0, 6)) {
    for (const phase of stillsOf(run, step)) {
      const shapes = frame(run, step, phase, { size });
      const written = [...facesIn(shapes), ...shapes.filter(({ plate }) => plate)];
      expect(written.filter((shape) => !isInView(shape, size))).toEqual([]);
    }
  }
  const shapes = frame(run, 6, 9, { size });
  expect(facesIn(shapes)).toHaveLength(6 * 6 * 3);
  // A tower's stage has two buttons in its top right corner.
  const buttons = [boxAround([size.width, 0], 2 * 68, 2 * 40)];
  const covered = shapes.filter((shape) => shape.plate && buttons.some((box) => overlap(box, boundsOf(shape))));
  expect(covered).toEqual([]);
});

test('a still shows the two faces that must match, and then the four sides with the best one marked', () => {
  for (const tower of range(1, 6)) {
    for (const step of range(2, 6)) {
      const { placed } = run.step(step).towers[tower - 1].placement;
      const beneath = run.step(step - 1).towers[tower - 1].placement.placed;
      const values = (cards) => cards.map(({ text }) => Number(text));
      expect(values(cardsIn(frame(run, step, 2, { tower })))).toEqual([placed.bottom, beneath.top]);
      const sides = cardsIn(frame(run, step, 3, { tower }));
      expect(values(sides)).toEqual([placed.west, placed.south, placed.east, placed.north]);
      expect(values(sides.filter(({ fill }) => fill === css(palette.counted)))).toEqual([placed.south]);
    }
  }
});

test('before the first die is turned, no card names a bottom other than the tower’s', () => {
  expect([...cardsIn(frame(run, 0)), ...cardsIn(frame(run, 1, 1))]).toEqual([]);
  expect(cardsIn(frame(run, 1, 2)).map(({ text }) => Number(text))).toEqual([run.step(1).best]);
});

test.each([10_000, 300_000])('the sums of %i dice never overlap', (dice) => {
  const tall = randomRun('2116', 0, 0, dice);
  const sumsAt = (size, camera) => {
    const shapes = frame(tall, dice, 9, { size, camera });
    return [...labelsOn(shapes, palette.counted), ...labelsOn(shapes, palette.backdrop)];
  };
  expect(sumsAt(LAPTOP)).toHaveLength(6);
  for (const size of [PHONE, LAPTOP, { width: 180, height: 200 }]) {
    for (const camera of [{}, { yaw: 1.4 }, { zoom: 0.4 }]) {
      const sums = sumsAt(size, camera);
      expect(sums[0].text.replaceAll(',', '')).toBe(tall.answer().trim());
      const boxes = sums.map(boundsOf);
      expect(boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other)))).toEqual([]);
    }
  }
});
