// Frames to test, and what a viewer would find in them.
import { randomInput, read } from '../../../checker/engine';
import { drawRun, momentAt, PROBLEMS, problemOf } from '../../src/problems';
import { AT_REST } from '../../src/problems/moment';
import { endOf } from '../../src/problems/timeline';
import { labelBox } from '../../src/scene/boxes';
import { HOME } from '../../src/scene/camera';
import { css, paletteFor } from '../../src/scene/palette';
import { en } from '../../src/words/en';

const scenes = new Map(await Promise.all(PROBLEMS.map(async (problem) => [problem, await problem.scene()])));

export const palette = paletteFor(false, false);

/** The stage's size in a window of 1440 × 900, one of 1366 × 650, on a phone, and on a projector. */
export const DESKTOP = { width: 784, height: 555 };
export const LAPTOP = { width: 740, height: 319 };
export const PHONE = { width: 368, height: 240 };
export const PROJECTOR = { width: 1400, height: 760 };

export function frame(run, step, phase = AT_REST, { size = DESKTOP, camera = {}, rival, tower, searched } = {}) {
  const shot = {
    moment: momentAt(run, endOf(step), tower).at(phase),
    steps: run.summary().steps,
    viewport: { ...size, camera: { ...HOME, ...camera } },
    palette,
    dieColour: palette.die,
    words: en,
    searched,
  };
  return drawRun(scenes.get(problemOf(run.summary().problem)), run, shot, rival).filter(({ alpha }) => alpha !== 0);
}

export const randomRun = (problem, rows, columns, steps) =>
  read(randomInput({ problem, size: { rows, columns, steps }, seed: 1 })).run;

export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, offset) => first + offset);

/** The phases at which a step's beats end. */
export const stillsOf = (run, step) => range(1, momentAt(run, endOf(step)).beats.length);

const isFace = ({ radius, text }) => radius === 0.13 && text;
export const facesIn = (shapes) => shapes.filter(isFace);
export const cellsIn = (shapes) => shapes.filter(({ radius, target }) => radius === 0.12 && target?.cell);
export const cardsIn = (shapes) => shapes.filter(({ radius, text }) => radius === 0.2 && text);
export const labelsOn = (shapes, colour) => shapes.filter(({ plate }) => plate === css(colour));

export const paints = (shape, colour) => [shape.fill, shape.plate, shape.outline, shape.stroke].includes(css(colour));

function cornersOf(shape) {
  if (shape.kind === 'path') return shape.points;
  if (shape.kind === 'label') {
    const { left, top, right, bottom } = labelBox(shape);
    return [
      [left, top],
      [right, bottom],
    ];
  }
  const corner = (x, y) => [0, 1].map((axis) => shape.centre[axis] + x * shape.right[axis] + y * shape.down[axis]);
  return [corner(-0.5, -0.5), corner(0.5, -0.5), corner(0.5, 0.5), corner(-0.5, 0.5)];
}

export function boundsOf(shape) {
  const xs = cornersOf(shape).map(([x]) => x);
  const ys = cornersOf(shape).map(([, y]) => y);
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

export function isInView(shape, { width, height }) {
  const { left, top, right, bottom } = boundsOf(shape);
  return left >= 0 && top >= 0 && right <= width && bottom <= height;
}

export function holds({ centre, right, down }, [x, y]) {
  const dx = x - centre[0];
  const dy = y - centre[1];
  const half = Math.abs(right[0] * down[1] - right[1] * down[0]) / 2;
  return Math.abs(dx * down[1] - dy * down[0]) < half && Math.abs(right[0] * dy - right[1] * dx) < half;
}

/** Whether a tile that is painted later lies over the middle of this one. */
export const isCovered = (tile, shapes) =>
  shapes.slice(shapes.indexOf(tile) + 1).some((later) => later.kind === 'tile' && holds(later, tile.centre));
