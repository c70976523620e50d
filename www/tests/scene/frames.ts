// Frames to test, and what a viewer would find in them.
import { randomInput, read } from '../../../common/engine';
import { drawRun, momentAt, PROBLEMS, problemOf } from '../../src/problems';
import { AT_REST } from '../../src/problems/moment';
import { endOf } from '../../src/problems/timeline';
import { contains, overlap } from '../../src/scene/boxes';
import { HOME } from '../../src/scene/camera';
import { css, paletteFor } from '../../src/scene/palette';
import { drawUnfolding } from '../../src/scene/unfolding';
import { en } from '../../src/words/en';

const scenes = new Map(await Promise.all(PROBLEMS.map(async (problem) => [problem, await problem.scene()])));

export const palette = paletteFor(false, false);

/** The stage's size on a laptop, on a phone, as one of two on a phone, and on a projector. */
export const LAPTOP = { width: 712, height: 594 };
export const PHONE = { width: 380, height: 355 };
export const HALF_PHONE = { width: 185, height: 190 };
export const PROJECTOR = { width: 1400, height: 760 };
export const SIZES = [LAPTOP, PHONE, HALF_PHONE, PROJECTOR];

export function frame(run, step, phase = AT_REST, { size = LAPTOP, camera = {}, rival, tower, ...rest } = {}) {
  const shot = {
    moment: momentAt(run, endOf(step), tower).at(phase),
    steps: run.summary().steps,
    viewport: { ...size, camera: { ...HOME, ...camera } },
    palette,
    words: en,
    drawUnfolding,
    ...rest,
  };
  return drawRun(scenes.get(problemOf(run.summary().problem)), run, shot, rival).filter(({ alpha }) => alpha !== 0);
}

export const randomRun = (problem, rows, columns, steps) =>
  read(randomInput({ problem, size: { rows, columns, steps }, seed: 1 })).run;

export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, offset) => first + offset);

/** The phases at which a step's beats end. */
export const stillsOf = (run, step) => range(1, momentAt(run, endOf(step)).beats.length);

export const partIn = (shapes, part) => shapes.filter((shape) => shape.part === part);
export const labelsIn = (shapes) => shapes.filter(({ text }) => text);
export const cellsIn = (shapes) => partIn(shapes, 'map').filter(({ kind }) => kind === 'tile');

/** All that can be read, in writing or in pips, and where it is. */
export const readingsIn = (shapes) =>
  shapes
    .filter(({ text, pips }) => text || pips)
    .map(({ text, pips, at, centre }) => ({ text: text ?? String(pips.count), at: at ?? centre }));

/** What the close-up shows under a label, from left to right. */
export function inSlot(shapes, label) {
  const readings = readingsIn(partIn(shapes, 'closeUp'));
  const labels = readings.filter(({ at }) => at[1] === readings[0].at[1]);
  const distance = (a, b) => Math.abs(a.at[0] - b.at[0]);
  const own = labels.find(({ text }) => text === label);
  return readings
    .filter((reading) => !labels.includes(reading) && distance(reading, own) < 1)
    .map(({ text }) => text)
    .join();
}

/** The readings and each pip face's lie, in no particular order. A face looks the same after half a turn. */
export function appearance(shapes) {
  const rounded = (values) => values.map((value) => Math.round(value + 0.0137)).join();
  const readings = readingsIn(shapes).map(({ text, at }) => `${text} ${rounded(at)}`);
  const lies = shapes.filter(({ pips }) => pips).map(({ right }) => rounded(right.map(Math.abs)));
  return [...readings, ...lies].sort();
}

export const paints = (shape, colour) => [shape.fill, shape.plate, shape.outline, shape.stroke].includes(css(colour));

export const isInView = (box, { width, height }) => contains({ left: 0, top: 0, right: width, bottom: height }, box);

export const overlapping = (boxes) =>
  boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other)));
