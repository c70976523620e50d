// Frames a board: all of it where the die stays readable, else the part around the die.
import type { Patch, Window } from '../../../common/engine';
import { type Box, boundsOf, boxAround, centreOf, heightOf, overlap, widthOf } from './boxes';
import { toolsButton } from './buttons';
import { type Angles, type Camera, FROM_ABOVE, HOME, Lens, type Viewport } from './camera';
import { clamp } from './motion';
import { along, ORIGIN, type Vec2, type Vec3 } from './vectors';

/** Rows are level and north leans by under 10°, so the map reads like the input. */
const HOME_ANGLES: Angles = { yaw: 0, pitch: 1, skew: 0.272 };
export const DIE_SIZE = 0.97;
/** In cells: the slab's border and depth, and how far from an outer cell's middle its row and column are numbered. */
export const SLAB = { rim: 0.07, thickness: 0.14 };
export const NUMBERED_AT = { west: 0.87, south: 0.84 };

const LARGEST_CELL = 190;
const SMALLEST_CELL = 4;
/** A map with no more rows and columns is shown whole on any stage: lessons and quizzes ask about all of it. */
const SMALL_MAP = 6;
const MARGIN = 1;
/** Seen from above, a board would fill the corner where the tools button stands. */
const FLAT_MARGIN = 14;
/** Zooming out stops here, so that a frame costs the same on any map. */
const MOST_CELLS_IN_VIEW = 850;

export interface BoardView {
  lens: Lens;
  area: Box;
  /** Some of the board lies outside the area. */
  isCut: boolean;
}

/** The pixels that the slab and its numbers take, with a die on any cell, at one pixel to a cell. */
function extentOf(angles: Angles, { rows, columns }: Patch, die: Vec3): Box {
  const lens = new Lens(angles, 1, ORIGIN, [0, 0]);
  const corners = (y: number, reach: number) =>
    [-reach, columns - 1 + reach].flatMap((x) => [-reach, rows - 1 + reach].map((z): Vec3 => [x, y, z]));
  const edge = 0.5 + SLAB.rim;
  const numbers = [0, rows - 1].map((row): Vec3 => [-NUMBERED_AT.west - 0.14, 0, row]);
  numbers.push(...[0, columns - 1].map((column): Vec3 => [column, 0, rows - 1 + NUMBERED_AT.south + 0.13]));
  const points = [...corners(0, edge), ...corners(-SLAB.thickness, edge), ...corners(DIE_SIZE * 1.12, DIE_SIZE / 2)];
  // A mistaken die may have left the map.
  const aroundDie = [-0.5, 0.5].flatMap((x) =>
    [-0.5, 0.5].flatMap((z) => [0, 1].map((y) => along(die, [x, y, z], DIE_SIZE))),
  );
  return boundsOf([...points, ...numbers, ...aroundDie].map((point) => lens.point(point)));
}

function frameIn(area: Box, camera: Camera, map: Patch, die: Vec3): BoardView {
  const turned = { ...HOME_ANGLES, yaw: camera.yaw, pitch: HOME_ANGLES.pitch + camera.pitch };
  const angles = camera.flat ? FROM_ABOVE : turned;
  const extent = extentOf(angles, map, die);
  const [width, height] = [widthOf(area), heightOf(area)];
  // A stage with room to spare keeps some for the top of a roll.
  const margin = (camera.flat ? FLAT_MARGIN : MARGIN) + Math.max(0, Math.min(width, height) - 300) * 0.11;
  const whole = Math.min((width - 2 * margin) / widthOf(extent), (height - 2 * margin) / heightOf(extent));
  const fitted = clamp(whole, 0, LARGEST_CELL);

  // A large stage is seen from further away, and needs larger cells.
  const followed = Math.max(46, Math.sqrt(width * height) / 8.5);
  const isWhole = Math.max(map.rows, map.columns) <= SMALL_MAP || fitted >= followed * 0.6;
  const wanted = (isWhole ? fitted : followed) * camera.zoom;
  const smallest = Math.sqrt((width * height) / Math.sin(angles.pitch) / MOST_CELLS_IN_VIEW);
  const scale = Math.max(wanted, Math.min(smallest, fitted), SMALLEST_CELL);

  // The die stays in the middle until an edge of the board comes into view.
  const [dieX, dieY] = new Lens(angles, 1, ORIGIN, [0, 0]).point(die);
  const follow = (position: number, from: number, to: number, pixels: number) => {
    const half = (pixels / 2 - margin) / scale;
    return to - from <= 2 * half ? (from + to) / 2 : clamp(position, from + half, to - half);
  };
  const [x, y] = centreOf(area);
  const origin: Vec2 = [
    x + camera.pan[0] - scale * follow(dieX, extent.left, extent.right, width),
    y + camera.pan[1] - scale * follow(dieY, extent.top, extent.bottom, height),
  ];
  const isCut = scale > fitted || camera.pan.some((pixels) => pixels !== 0);
  return { lens: new Lens(angles, scale, ORIGIN, origin), area, isCut };
}

/** A whole board makes way for the tools button, where that would cover its corner cell's number. */
export function frameBoard(area: Box, viewport: Viewport, map: Patch, die: Vec3): BoardView {
  const { camera } = viewport;
  const button = toolsButton(viewport);
  // The camera at rest decides, so that the board does not jump while it is turned.
  const atRest = (room: Box) => frameIn(room, { ...HOME, flat: camera.flat }, map, ORIGIN);
  const { lens, isCut } = atRest(area);
  const isCovered = !isCut && overlap(boxAround(lens.point([map.columns - 1, 0, 0]), lens.scale * 0.5), button);
  const beside = { ...area, right: button.left };
  const makesWay = isCovered && !atRest(beside).isCut;
  return { ...frameIn(makesWay ? beside : area, camera, map, die), area };
}

export function visibleCells({ lens, area }: BoardView): Window {
  const corners = [area.left, area.right].flatMap((x) => [area.top, area.bottom].map((y) => lens.ground([x, y])));
  const span = (axis: 0 | 2) => {
    const values = corners.map((corner) => corner[axis]);
    const first = Math.max(0, Math.floor(Math.min(...values)));
    return { first, count: Math.max(0, Math.ceil(Math.max(...values)) + 1 - first) };
  };
  const across = span(0);
  const down = span(2);
  return { row: down.first, column: across.first, rows: down.count, columns: across.count };
}
