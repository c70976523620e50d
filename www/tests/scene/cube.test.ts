import { describe, expect, test } from 'vitest';
import { FACES, read } from '../../../common/engine';
import { momentAt, PROBLEMS } from '../../src/problems';
import { LETTERS } from '../../src/problems/stacking/towers';
import { endOf } from '../../src/problems/timeline';
import { shuffle } from '../../src/scene/array-layout';
import { boxAround } from '../../src/scene/boxes';
import { BY_SIDE, journeys, slide } from '../../src/scene/net-layout';
import { css, faceColour } from '../../src/scene/palette';
import { drawPortrait } from '../../src/scene/portrait';
import { afterTurn } from '../../src/scene/pose';
import { areaOf, dieBox, holds } from '../../src/scene/shapes';
import { en } from '../../src/words/en';
import { appearance, frame, isInView, labelsIn, overlapping, PHONE, partIn, range, readingsIn } from './frames';

const DIE = { top: 1, bottom: 6, north: 2, south: 5, east: 3, west: 4 };
const COLOURS = { top: 0, bottom: 1, north: 2, south: 3, east: 4, west: 5 };
const MOTIONS = ['north', 'east', 'south', 'west', 'clockwise', 'anticlockwise'];
const [copying, scoring, stacking] = PROBLEMS.map(({ examples }) => read(examples.tour).run);

const portrait = (pose) => drawPortrait({ width: 200, height: 200 }, { pose, hasPips: true });

test('the top is above, the south on the left and the east on the right', () => {
  const [top, south, east] = readingsIn(portrait({ die: DIE, colours: COLOURS, t: 0 }));
  expect([top, south, east].map(({ text }) => Number(text))).toEqual([DIE.top, DIE.south, DIE.east]);
  expect(top.at[1]).toBeLessThan(Math.min(south.at[1], east.at[1]));
  expect(south.at[0]).toBeLessThan(east.at[0]);
});

describe.each(MOTIONS)('turning %s', (motion) => {
  const poseAt = (t) => ({ die: DIE, colours: COLOURS, motion, t });
  const times = range(0, 20).map((part) => part / 20);

  test('mirrors no face, and ends as the engine’s turned die is drawn at rest', () => {
    for (const t of times) {
      const faces = portrait(poseAt(t)).filter(({ pips }) => pips);
      expect(Math.min(...faces.map(areaOf))).toBeGreaterThan(0);
    }
    const rested = { die: afterTurn(DIE, motion), colours: afterTurn(COLOURS, motion), t: 0 };
    expect(appearance(portrait(poseAt(1)))).toEqual(appearance(portrait(rested)));
  });

  test('no two digits meet in the net, or in an array of the learner’s own order', () => {
    const digit = (at, size) => boxAround(at, 0.6 * size);
    const ordersOf = (faces) =>
      faces.length
        ? faces.flatMap((face) => ordersOf(faces.filter((other) => other !== face)).map((rest) => [face, ...rest]))
        : [[]];
    const faces = journeys(poseAt(0));
    const inNet = (t) =>
      faces.map(({ from, to }) => slide(BY_SIDE[from], BY_SIDE[to], t)).map(({ at, size }) => digit(at, size));
    expect(times.filter((t) => overlapping(inNet(t)).length)).toEqual([]);

    const meets = (order) => {
      const moves = faces.map(({ from, to }) => ({ from: order.indexOf(from), to: order.indexOf(to) }));
      const inArray = (t) =>
        moves.map((move) => shuffle(move, moves, t)).map(({ along, aside, size }) => digit([along, aside], size));
      return times.some((t) => overlapping(inArray(t)).length);
    };
    expect(ordersOf(FACES).filter((order, index) => index % 7 === 0 && meets(order))).toEqual([]);
  });
});

test('a face keeps its colour through every roll, even when all six are 0', () => {
  const { run } = read(`3 3 1 1 70\n${'0 0 0\n'.repeat(3)}${'1 4 2 2 2 3 3 1 4 3 '.repeat(7)}`);
  let colours = COLOURS;
  for (const step of range(1, 70)) {
    const moment = momentAt(run, endOf(step));
    expect(moment.at(0).pose.colours).toEqual(colours);
    const { tumble } = run.step(step).event;
    if (tumble) colours = afterTurn(colours, tumble);
    expect(moment.pose.colours).toEqual(colours);
  }
});

test('opposite faces are two shades of one hue', () => {
  for (const run of [copying, scoring, stacking]) {
    for (const step of range(0, 6)) {
      const { colours } = momentAt(run, endOf(step)).pose;
      expect(Object.values(colours).sort()).toEqual(range(0, 5));
      const hues = FACES.map((face) => Math.floor(colours[face] / 2));
      expect([hues[0], hues[2], hues[4]]).toEqual([hues[1], hues[3], hues[5]]);
    }
  }
});

describe('unfolding', () => {
  /** Each square as its slot, its name and value, and its colour. */
  function netIn(shapes) {
    const die = partIn(shapes, 'die');
    const squares = die.filter(({ fill }) => fill);
    const { left, top, right } = dieBox(shapes);
    const columns = new Set(squares.map(({ centre }) => Math.round(centre[0]))).size;
    const slot = (pixels) => Math.floor((pixels * columns) / (right - left));
    return squares.map((square) => {
      const [value, name] = labelsIn(die).filter(({ at }) => holds(square, at));
      return [slot(square.centre[0] - left), slot(square.centre[1] - top), name.text, Number(value.text), square.fill];
    });
  }

  test('ends as the page’s net of sides, at any step', () => {
    for (const run of [copying, scoring]) {
      for (const step of range(0, 8)) {
        const { die, colours } = momentAt(run, endOf(step)).pose;
        const net = FACES.map((face) => [
          ...BY_SIDE[face],
          en.common.faces[face],
          die[face],
          css(faceColour(colours[face])),
        ]);
        expect(netIn(frame(run, step, 9, { unfolded: 1 })).sort()).toEqual(net.sort());
      }
    }
  });

  test('ends as the input’s net of letters, however the die stands', () => {
    const slots = [
      [1, 0],
      [0, 1],
      [1, 1],
      [2, 1],
      [3, 1],
      [1, 2],
    ];
    for (const tower of range(1, 6)) {
      for (const step of range(0, 6)) {
        const net = stacking.step(step).net.map((value, index) => [...slots[index], LETTERS[index], value]);
        const drawn = netIn(frame(stacking, step, 9, { unfolded: 1, tower }));
        expect(drawn.map((square) => square.slice(0, 4)).sort()).toEqual(net.sort());
      }
    }
  });

  test('is one move with no jump, from a die at rest or in mid-roll, and stays on the stage', () => {
    for (const [run, phase] of [
      [copying, 9],
      [scoring, 0.3],
      [stacking, 9],
    ]) {
      const boxes = range(0, 100).map((part) => dieBox(frame(run, 2, phase, { size: PHONE, unfolded: part / 100 })));
      const jumps = boxes
        .slice(1)
        .flatMap((box, index) => Object.keys(box).map((side) => Math.abs(box[side] - boxes[index][side])));
      expect(Math.max(...jumps)).toBeLessThan(20);
      expect(boxes.filter((box) => !isInView(box, PHONE))).toEqual([]);
    }
  });
});
