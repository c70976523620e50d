import { describe, expect, test } from 'vitest';
import { read } from '../../../common/engine';
import { COPYING_EXAMPLES } from '../../src/problems/copying/examples';
import { SCORING_EXAMPLES } from '../../src/problems/scoring/examples';
import { contains, overlap } from '../../src/scene/boxes';
import { toolsButton } from '../../src/scene/buttons';
import { HOME, zoomed } from '../../src/scene/camera';
import { stageAreas } from '../../src/scene/close-up';
import { css } from '../../src/scene/palette';
import { areaOf, dieBox, holds, labelBox } from '../../src/scene/shapes';
import {
  cellsIn,
  frame,
  HALF_PHONE,
  inSlot,
  isInView,
  LAPTOP,
  labelsIn,
  overlapping,
  PHONE,
  PROJECTOR,
  paints,
  palette,
  partIn,
  randomRun,
  range,
  readingsIn,
  stillsOf,
} from './frames';

const copying = read(COPYING_EXAMPLES.tour).run;
const scoring = read(SCORING_EXAMPLES.tour).run;
const tours = [copying, scoring];
const stepsOf = (run) => range(0, run.summary().steps);

describe.each([PHONE, HALF_PHONE])('at %j', (size) => {
  const hidden = (run, step, phase) => {
    const shapes = frame(run, step, phase, { size });
    return [inSlot(shapes, 'Bottom'), inSlot(shapes, 'Cell')].map(Number);
  };

  test('the close-up shows the bottom face and the cell, before and after each rule', () => {
    for (const step of stepsOf(copying)) {
      const { die, cell, event } = copying.step(step);
      if (event?.exchange) expect(hidden(copying, step, 1)).toEqual([event.rolled.bottom, event.exchange.cellBefore]);
      expect(hidden(copying, step, 2)).toEqual([die.bottom, cell]);
    }
    for (const step of stepsOf(scoring)) {
      const { state, cell } = scoring.step(step);
      for (const phase of stillsOf(scoring, step).slice(-3))
        expect(hidden(scoring, step, phase)).toEqual([state.die.bottom, cell]);
    }
  });

  test('the close-up never moves, and no text of a still lies on another', () => {
    for (const run of tours) {
      const stills = stepsOf(run).flatMap((step) =>
        stillsOf(run, step).map((phase) => frame(run, step, phase, { size })),
      );
      const cards = stills.map((shapes) => JSON.stringify(partIn(shapes, 'closeUp').slice(0, 3)));
      expect(new Set(cards).size).toBe(1);
      for (const shapes of stills) {
        for (const part of ['closeUp', 'die', 'map', 'axis'])
          expect(overlapping(labelsIn(partIn(shapes, part)).map(labelBox))).toEqual([]);
      }
    }
  });
});

test('the die stands on its own cell, shows three faces, and hides no other cell’s number', () => {
  for (const run of tours) {
    for (const step of stepsOf(run)) {
      const shapes = frame(run, step);
      const seen = run.step(step);
      const faces = partIn(shapes, 'die').filter(({ target }) => target);
      const isCovered = (point) => faces.some((face) => holds(face, point));
      const covered = cellsIn(shapes).filter((_, index) => isCovered(labelsIn(partIn(shapes, 'map'))[index].at));
      expect(covered.map(({ target }) => target.cell)).toEqual([seen.at ?? seen.state.at]);
      expect(readingsIn(partIn(shapes, 'die'))).toHaveLength(3);
    }
  }
});

test.each([
  { width: 302, height: 150 },
  { width: 250, height: 216 },
  { width: 372, height: 305 },
  { width: 151, height: 170, isOneOfTwo: true },
])('a small map is whole at %j, and no button covers a number', (size) => {
  for (const run of [...tours, randomRun('23288', 4, 4, 5), randomRun('14499', 6, 6, 5)]) {
    const { rows, columns } = run.step(0).map;
    const numbers = labelsIn(partIn(frame(run, 1, 9, { size }), 'map')).map(labelBox);
    expect(numbers).toHaveLength(rows * columns);
    const { scene } = stageAreas(size);
    expect(numbers.filter((box) => !contains(scene, box) || overlap(box, toolsButton(size)))).toEqual([]);
  }
});

test.each([151, 290, 370])('at %i px the close-up’s labels are words apart', (width) => {
  for (const run of tours) {
    const labels = labelsIn(partIn(frame(run, 1, 9, { size: { width, height: 190, isOneOfTwo: true } }), 'closeUp'));
    const names = labels.filter(({ at }) => at[1] === labels[0].at[1]);
    for (const [index, name] of names.slice(1).entries())
      expect(labelBox(name).left - labelBox(names[index]).right).toBeGreaterThan(0.75 * name.size);
    expect(names[0].size).toBeGreaterThan(7);
  }
});

test('no row’s number stands in the line of the columns’ numbers', () => {
  const run = randomRun('23288', 20, 20, 60);
  for (const height of range(27, 32).map((tens) => 10 * tens)) {
    for (const step of range(0, 20)) {
      const shapes = frame(run, step, 9, { size: { width: 402, height } });
      const [, foot] = shapes.filter(({ kind, part }) => kind === 'panel' && !part).slice(-2);
      const inFoot = labelsIn(partIn(shapes, 'axis')).filter((label) => overlap(labelBox(label), foot.box));
      expect(new Set(inFoot.map(({ at }) => Math.round(at[1]))).size).toBe(1);
    }
  }
});

test('the view is true: a cell is a square seen from aside, upright edges are upright, and north is near the top', () => {
  const shapes = frame(scoring, 0);
  const [{ right, down }] = cellsIn(shapes);
  expect(Math.abs(Math.atan2(down[0], down[1]))).toBeLessThan(Math.PI / 9);
  // With no shear, undoing the foreshortening leaves a square.
  const squash = right[1] / -down[0];
  expect(down[1] / squash).toBeCloseTo(right[0]);
  const [, ...sides] = partIn(shapes, 'die').filter(({ target }) => target);
  expect(sides.map((side) => Math.min(Math.abs(side.right[0]), Math.abs(side.down[0])) < 1e-9)).toEqual([true, true]);
});

test('numbers lie in their faces and never stand on their heads, through every roll and from any side', () => {
  for (const yaw of [0, 1, 2, 4]) {
    for (const step of stepsOf(copying)) {
      for (const phase of [0.2, 0.4, 0.6, 0.8, 9]) {
        const die = partIn(frame(copying, step, phase, { camera: { yaw } }), 'die');
        const faces = die.filter(({ target }) => target);
        for (const [index, { lie, size }] of labelsIn(die).entries()) {
          expect(lie.right[0]).toBeGreaterThan(-0.01);
          expect((areaOf(lie) * size ** 2) / areaOf(faces[index])).toBeCloseTo(0.74, 1);
        }
      }
    }
  }
});

test.each([LAPTOP, PHONE, HALF_PHONE])(
  'zooming out fits any original map at %j, and then no part is cropped',
  (size) => {
    for (const [rows, columns] of [
      [20, 20],
      [2, 20],
      [20, 2],
    ]) {
      const run = randomRun('23288', rows, columns, 9);
      const shapes = frame(run, 9, 9, { size, camera: zoomed(HOME, 0) });
      expect(labelsIn(partIn(shapes, 'map')).filter((label) => isInView(labelBox(label), size))).toHaveLength(
        rows * columns,
      );
      expect(shapes.filter(({ kind }) => kind === 'crop')).toEqual([]);
    }
  },
);

test.each([PHONE, HALF_PHONE, { width: 330, height: 200, isOneOfTwo: true }])(
  'the heading’s arrow is whole in the first row at %j',
  (size) => {
    const { run } = read('2 2 9\n9 9\n9 9');
    for (const step of stepsOf(run)) {
      const arrow = frame(run, step, 9, { size }).find(({ part, fill }) => !part && fill === css(palette.trail));
      expect(Math.min(...arrow.points.map(([, y]) => y))).toBeGreaterThan(arrow.width / 2);
    }
  },
);

test.each([
  ['toBottom', 'Cell', 'Bottom'],
  ['toCell', 'Bottom', 'Cell'],
])('a copy %s travels from one slot to the other', (transfer, from, to) => {
  const step = stepsOf(copying).find((index) => copying.step(index).event?.exchange?.transfer === transfer);
  const value = inSlot(frame(copying, step, 1), from);
  expect(inSlot(frame(copying, step, 1.1), from)).toBe(`${value},${value}`);
  expect(inSlot(frame(copying, step, 1.75), to)).toBe(`${value},${value}`);
});

test.each([
  ['14499', 0],
  ['23288', 1],
])('on a 20 × 20 map of %s the die is readable, and its row and column are named beside the map', (problem, first) => {
  const run = randomRun(problem, 20, 20, 300);
  for (const size of [LAPTOP, PHONE]) {
    for (const step of range(0, 30).map((tenth) => 10 * tenth)) {
      const seen = run.step(step);
      const { row, column } = seen.at ?? seen.state.at;
      const shapes = frame(run, step, 9, { size });
      const die = dieBox(shapes);
      expect(isInView(die, size) && die.right - die.left > 50).toBe(true);
      const own = partIn(shapes, 'axis').filter(({ plate }) => plate);
      expect(own.map(({ text }) => text - first)).toEqual([row, column]);
      const gutters = shapes.filter(({ kind, part }) => kind === 'panel' && !part).map(({ box }) => box);
      const isOnCell = (label) =>
        cellsIn(shapes).some((cell) => holds(cell, label.at)) && !gutters.some((box) => overlap(box, labelBox(label)));
      expect(own.filter(isOnCell)).toEqual([]);
    }
  }
});

test('nothing is marked as differing without a rival', () => {
  for (const run of tours)
    for (const step of stepsOf(run))
      expect(frame(run, step).filter((shape) => paints(shape, palette.differs))).toEqual([]);
});

describe('the search of a region', () => {
  // The region winds, so its order is not the order of distance from the die.
  const { run } = read('4 4 1\n1 2 2 2\n2 2 3 2\n2 3 3 2\n2 2 3 2');
  const visits = run.regionSearch(1);
  const sorted = (cells) => cells.map(({ row, column }) => `${row} ${column}`).sort();
  const filled = (shapes, colour) =>
    sorted(
      cellsIn(shapes)
        .filter(({ fill }) => fill === css(colour))
        .map(({ target }) => target.cell),
    );
  const visited = (from, to) => sorted(visits.slice(from, to).map(({ at }) => at));

  test('floods in the engine’s order in playback', () => {
    expect(visits).toHaveLength(11);
    for (const count of range(0, 11))
      expect(filled(frame(run, 1, 1 + (count + 0.001) / 11), palette.counted)).toEqual(visited(0, count));
  });

  test('puts no badge on the die', () => {
    const { run: level } = read('3 3 8\n2 2 2\n2 2 2\n2 2 2');
    for (const step of stepsOf(level).slice(1)) {
      const shapes = frame(level, step, stillsOf(level, step).at(-2));
      const faces = partIn(shapes, 'die').filter(({ target }) => target);
      const badges = shapes.filter(({ plate, part }) => plate && !part);
      expect(badges).toHaveLength(8);
      expect(badges.filter(({ at }) => faces.some((face) => holds(face, at)))).toEqual([]);
    }
  });

  test('shows the counted cells, the queue and the marks when it is stepped through', () => {
    for (const searched of range(0, 11)) {
      const shapes = frame(run, 1, 2, { searched });
      const marked = visits[searched - 1]?.marked ?? 1;
      expect(filled(shapes, palette.counted)).toEqual(visited(0, searched));
      expect(filled(shapes, palette.countedSoft)).toEqual(visited(searched, marked));
      const marks = shapes.filter(({ plate, part }) => plate && !part);
      expect(marks.map(({ text }) => Number(text))).toEqual(range(1, marked));
    }
  });

  test('ends with all of a region counted, where that is larger than the engine searches', () => {
    const { run: plain } = read(`80 80 400\n${`${'3 '.repeat(80)}\n`.repeat(80)}`);
    const cells = cellsIn(frame(plain, 1, 9, { size: PROJECTOR, camera: { zoom: 0.4 } }));
    expect(new Set(cells.map(({ fill }) => fill))).toEqual(new Set([css(palette.counted)]));
  });
});
