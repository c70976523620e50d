// Folds the handout's net in space, with none of the product's own geometry.
import { expect, test } from 'vitest';
import { withRun } from '../../../common/engine';
import { edgesOf } from '../../src/views/room/handout/edges';
import { en } from '../../src/words/en';
import { COPYING, ROLLS, SCORING, STACKING, TOWER, WALK } from './browser';

const scaled = (vector, by) => vector.map((part) => part * by + 0);
const sum = (a, b) => a.map((part, axis) => part + b[axis]);

/** x is east, y north and z up. The print faces up, and each fold goes away from it. */
function fold(net, start) {
  const frames = new Map([[start, { right: [1, 0, 0], down: [0, -1, 0], out: [0, 0, 1] }]]);
  for (const [square, { right, down, out }] of frames) {
    for (const next of net.filter((other) => !frames.has(other))) {
      const [across, below] = [next.column - square.column, next.row - square.row];
      if (Math.abs(across) + Math.abs(below) !== 1) continue;
      const folded = across
        ? { right: scaled(out, -across), down, out: scaled(right, across) }
        : { right, down: scaled(out, -below), out: scaled(down, below) };
      frames.set(next, folded);
    }
  }
  return frames;
}

const SIDES = {
  '0,0,1': 'top',
  '0,0,-1': 'bottom',
  '0,1,0': 'north',
  '0,-1,0': 'south',
  '1,0,0': 'east',
  '-1,0,0': 'west',
};

async function netOf(problem, text) {
  const quizzer = await problem.quizzer();
  return withRun(text, (run) => quizzer.paperNet(run.step(0), en));
}

function dieOf(net, topName, written = 'value') {
  const frames = fold(
    net,
    net.find(({ name }) => name === topName),
  );
  return Object.fromEntries([...frames].map(([square, { out }]) => [SIDES[out], square[written]]));
}

test('the net folds into the statement’s die, and not into its mirror image', async () => {
  const die = { top: 1, north: 2, east: 3, west: 4, south: 5, bottom: 6 };
  expect(dieOf(await netOf(SCORING, WALK), 'Top')).toEqual(die);
  expect(dieOf(await netOf(SCORING, '2 1\n1 1\n1 1\n'), 'Top')).toEqual({ ...die, north: 5, south: 2 });
  expect(dieOf(await netOf(COPYING, ROLLS), 'Top', 'name')).toEqual(en.common.faces);

  const [a, b, c, d, e, f] = [4, 1, 2, 5, 3, 6];
  expect(dieOf(await netOf(STACKING, TOWER), 'C')).toEqual({ north: a, south: f, west: b, east: d, top: c, bottom: e });
});

test.each([
  [SCORING, WALK],
  [STACKING, TOWER],
])('each of the seven seams has one tab: %#', async (problem, text) => {
  const net = await netOf(problem, text);
  const frames = fold(net, net[0]);
  const cubeEdgesOf = (wanted) =>
    edgesOf(net)
      .filter(({ kind }) => kind === wanted)
      .map(({ square, way: [across, below] }) => {
        const { right, down, out } = frames.get(square);
        return String(sum(out, sum(scaled(right, across), scaled(down, below))));
      })
      .sort();
  expect(new Set([...cubeEdgesOf('hinge'), ...cubeEdgesOf('tab')]).size).toBe(12);
  expect(cubeEdgesOf('tab')).toHaveLength(7);
  expect(cubeEdgesOf('tab')).toEqual(cubeEdgesOf('cut'));
});
