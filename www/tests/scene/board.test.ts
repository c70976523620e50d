import { describe, expect, test } from 'vitest';
import { read } from '../../../checker/engine';
import { COPYING_EXAMPLES } from '../../src/problems/copying/examples';
import { SCORING_EXAMPLES } from '../../src/problems/scoring/examples';
import { overlap } from '../../src/scene/boxes';
import { takenCorners } from '../../src/scene/overlays';
import { css } from '../../src/scene/palette';
import {
  boundsOf,
  cardsIn,
  cellsIn,
  DESKTOP,
  facesIn,
  frame,
  holds,
  isCovered,
  isInView,
  LAPTOP,
  labelsOn,
  PHONE,
  PROJECTOR,
  paints,
  palette,
  randomRun,
  range,
  stillsOf,
} from './frames';

const copying = read(COPYING_EXAMPLES.tour).run;
const scoring = read(SCORING_EXAMPLES.tour).run;
const SIZES = [DESKTOP, LAPTOP, PHONE, PROJECTOR];
const CAMERAS = [{}, { flat: true }, { yaw: 1.3 }, { yaw: 2.9, pitch: -0.4 }, { yaw: -2, pitch: 0.5 }];

describe.each(CAMERAS)('a still shows the bottom face and the cell, with the camera at %j', (camera) => {
  function expectCards(run, step, phase, values) {
    for (const size of SIZES) {
      const shapes = frame(run, step, phase, { size, camera });
      const cards = cardsIn(shapes);
      expect(
        cards.map(({ text }) => Number(text)),
        `step ${step}`,
      ).toEqual(values);
      expect(cards.filter((card) => isCovered(card, shapes) || !isInView(card, size))).toEqual([]);
      expect(cards[0].right[0]).toBeGreaterThanOrEqual(22);
      expect(cards[0].centre[1]).toBeCloseTo(cards[1].centre[1]);
    }
  }

  test('in 14499, before and after each copy', () => {
    for (const step of range(0, 14)) {
      const { die, cell, event } = copying.step(step);
      if (event?.exchange) expectCards(copying, step, 1, [event.rolled.bottom, event.exchange.cellBefore]);
      expectCards(copying, step, 2, [die.bottom, cell]);
    }
  });

  test('in 23288, from the roll to the turn', () => {
    for (const step of range(0, 12)) {
      const { state, cell } = scoring.step(step);
      for (const phase of stillsOf(scoring, step).slice(-3))
        expectCards(scoring, step, phase, [state.die.bottom, cell]);
    }
  });
});

test.each([
  ['toBottom', 1, 0],
  ['toCell', 0, 1],
])('a copy %s travels from one card to the other', (transfer, from, to) => {
  const step = range(1, 14).find((index) => copying.step(index).event.exchange?.transfer === transfer);
  const cards = cardsIn(frame(copying, step, 1));
  const travellerAt = (phase) => labelsOn(frame(copying, step, phase), palette.ink).at(-1);
  expect(travellerAt(1.1).text).toBe(cards[from].text);
  expect(travellerAt(1.1).at[0]).toBeCloseTo(cards[from].centre[0]);
  expect(travellerAt(1.7).at[0]).toBeCloseTo(cards[to].centre[0]);
});

test('three faces of the die show, and none is a sliver', () => {
  const areas = facesIn(frame(scoring, 3)).map(({ right, down }) => right[0] * down[1] - right[1] * down[0]);
  expect(areas).toHaveLength(3);
  expect(Math.min(...areas) / Math.max(...areas)).toBeGreaterThan(0.4);
});

test('the lifted die hides no cell’s number', () => {
  for (const step of range(0, 12)) {
    const shapes = frame(scoring, step);
    const hidden = cellsIn(shapes).filter(({ text, centre, right, down, textShift: [x, y] = [0, 0] }) => {
      const digit = [0, 1].map((axis) => centre[axis] + x * right[axis] + y * down[axis]);
      return text && [...facesIn(shapes), ...cardsIn(shapes)].some((tile) => holds(tile, digit));
    });
    expect(hidden).toEqual([]);
  }
});

test('every digit stays upright through an orbit, so that a 6 is never a 9', () => {
  for (let yaw = -7; yaw < 7; yaw += 0.2) {
    const written = frame(scoring, 6, 9, { camera: { yaw } }).filter(({ kind, text }) => kind === 'tile' && text);
    expect(written.length).toBeGreaterThan(20);
    for (const { right, down, textTurn = 0 } of written) {
      const [x, y] = [0, 1].map((axis) => down[axis] * Math.cos(textTurn) - right[axis] * Math.sin(textTurn));
      expect(Math.atan2(x, y)).toBeCloseTo(0);
    }
  }
});

test.each(CAMERAS)('the heading’s arrow is clear of the die and its cards, with the camera at %j', (camera) => {
  for (const size of SIZES) {
    for (const step of range(0, 12)) {
      const shapes = frame(scoring, step, 9, { size, camera });
      const head = shapes.find(({ fill }) => fill === css(palette.trail));
      const tiles = [...facesIn(shapes), ...cardsIn(shapes)];
      expect(head.points.filter((point) => tiles.some((tile) => holds(tile, point)))).toEqual([]);
    }
  }
});

describe.each([
  ['14499', 0],
  ['23288', 1],
])('on a 20 × 20 map of %s', (problem, firstIndex) => {
  const run = randomRun(problem, 20, 20, 300);

  test.each(SIZES)(
    'nothing covers the die’s row and column labels at %j',
    (size) => {
      for (const step of range(0, 300)) {
        const seen = run.step(step);
        const { row, column } = seen.at ?? seen.state.at;
        const shapes = frame(run, step, 9, { size });
        const own = labelsOn(shapes, palette.trail);
        expect(own.map(({ text }) => text - firstIndex)).toEqual([row, column]);
        for (const label of own) {
          const later = shapes.slice(shapes.indexOf(label) + 1);
          const others = [...later, ...facesIn(shapes), ...cardsIn(shapes)].map(boundsOf);
          const covers = [...others, ...takenCorners(size)].filter((box) => overlap(box, boundsOf(label)));
          expect([isInView(label, size), covers], `step ${step}`).toEqual([true, []]);
        }
      }
    },
    60_000,
  );
});

test('yellow is the bottom face alone, and nothing is pink without a rival', () => {
  for (const run of [copying, scoring]) {
    for (const step of range(0, 12)) {
      for (const phase of stillsOf(run, step)) {
        const shapes = frame(run, step, phase);
        const yellow = shapes.filter((shape) => shape.text && paints(shape, palette.bottom));
        expect(yellow).toEqual(cardsIn(shapes).slice(0, 1));
        expect(shapes.filter((shape) => paints(shape, palette.differs))).toEqual([]);
      }
    }
  }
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

  test('shows the counted cells, the queue and the marks when it is stepped through', () => {
    for (const searched of range(0, 11)) {
      const shapes = frame(run, 1, 2, { searched });
      const marked = visits[searched - 1]?.marked ?? 1;
      expect(filled(shapes, palette.counted)).toEqual(visited(0, searched));
      expect(filled(shapes, palette.countedSoft)).toEqual(visited(searched, marked));
      const marks = shapes.filter(({ plate }) => plate && ![palette.trail, palette.counted].map(css).includes(plate));
      expect(marks.map(({ text }) => Number(text))).toEqual(range(1, marked));
    }
  });

  test('ends with all of a region counted, where that is larger than the engine searches', () => {
    const { run: plain } = read(`80 80 400\n${`${'3 '.repeat(80)}\n`.repeat(80)}`);
    const cells = cellsIn(frame(plain, 1, 9, { size: PROJECTOR, camera: { zoom: 0.4 } }));
    expect(new Set(cells.map(({ fill }) => fill))).toEqual(new Set([css(palette.counted)]));
  });
});
