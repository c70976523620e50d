// Frames a board: all of it where the die stays readable, else the part around the die.
import type { Patch, Window } from '../../../common/engine';
import { type Box, boundsOf, boxAround, centreOf, heightOf, overlap, widthOf } from './boxes';
import { toolsButton } from './buttons';
import { type Angles, type Camera, FROM_ABOVE, HOME, Lens, type Viewport } from './camera';
import { clamp } from './motion';
import { along, ORIGIN, type Vec2, type Vec3 } from './vectors';

/** Turned far enough to show the die's east side, and steep enough to see over it to the next cell's number. */
const HOME_ANGLES: Angles = { yaw: 0.24, pitch: 0.94 };
export const DIE_SIZE = 1;
/** In cells: the slab's border and depth, and how far from an outer cell's middle its row and column are numbered. */
export const SLAB = { rim: 0.07, thickness: 0.14 };
export const NUMBERED_AT = { west: 0.77, south: 0.9 };

const LARGEST_CELL = 190;
const SMALLEST_CELL = 4;
/** A map with no more rows and columns is shown whole on any stage: lessons and quizzes ask about all of it. */
const SMALL_MAP = 6;
const MARGIN = 1;
/** Seen from above, a board would fill the corner where the tools button stands. */
const FLAT_MARGIN = 14;
/** Zooming out stops here, so that a frame costs the same on any map. A map with no more cells can be seen whole. */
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
  // The corners of the slab and of the die are round.
  const edge = 0.5 + SLAB.rim / 2;
  const numbers = [0, rows - 1].map((row): Vec3 => [-NUMBERED_AT.west - 0.1, 0, row]);
  numbers.push(...[0, columns - 1].map((column): Vec3 => [column, 0, rows - 1 + NUMBERED_AT.south + 0.08]));
  const points = [...corners(0, edge), ...corners(-SLAB.thickness, edge), ...corners(DIE_SIZE, DIE_SIZE * 0.45)];
  // A mistaken die may have left the map.
  const aroundDie = [-0.45, 0.45].flatMap((x) =>
    [-0.45, 0.45].flatMap((z) => [0, 1].map((y) => along(die, [x, y, z], DIE_SIZE))),
  );
  return boundsOf([...points, ...numbers, ...aroundDie].map((point) => lens.point(point)));
}

/** Points beyond the ends of the die's row and column. The room in the east is for the small map of the whole. */
const endsOf = ({ rows, columns }: Patch, [x, , z]: Vec3): Vec3[] => [
  [-2, 0, z],
  [columns + 2.4, 0, z],
  [x, DIE_SIZE, -1],
  [x, 0, rows + 0.6],
];

function frameIn(area: Box, camera: Camera, map: Patch, die: Vec3): BoardView {
  const turned = { yaw: HOME_ANGLES.yaw + camera.yaw, pitch: HOME_ANGLES.pitch + camera.pitch };
  const angles = camera.flat ? FROM_ABOVE : turned;
  const extent = extentOf(angles, map, die);
  const [width, height] = [widthOf(area), heightOf(area)];
  // A stage with room to spare keeps some for the top of a roll.
  const margin = (camera.flat ? FLAT_MARGIN : MARGIN) + Math.max(0, Math.min(width, height) - 400) * 0.06;
  const whole = Math.min((width - 2 * margin) / widthOf(extent), (height - 2 * margin) / heightOf(extent));
  const fitted = clamp(whole, 0, LARGEST_CELL);

  // A large stage is seen from further away, and needs larger cells.
  const followed = Math.max(46, Math.sqrt(width * height) / 8.5);
  const isWhole = Math.max(map.rows, map.columns) <= SMALL_MAP || fitted >= followed * 0.6;
  const wanted = (isWhole ? fitted : followed) * camera.zoom;
  const smallest = Math.sqrt((width * height) / Math.sin(angles.pitch) / MOST_CELLS_IN_VIEW);
  const canFit = map.rows * map.columns <= MOST_CELLS_IN_VIEW;
  const scale = Math.max(wanted, canFit ? Math.min(smallest, fitted) : smallest, SMALLEST_CELL);

  // The die stays in the middle until the end of its row or column is well in view.
  const unit = new Lens(angles, 1, ORIGIN, [0, 0]);
  const [dieX, dieY] = unit.point(die);
  const ends = boundsOf(endsOf(map, die).map((point) => unit.point(point)));
  const follow = (position: number, from: keyof Box, to: keyof Box, pixels: number) => {
    const half = (pixels / 2 - margin) / scale;
    const span = extent[to] - extent[from] <= 2 * half + 1e-6 ? extent : ends;
    if (span[to] - span[from] <= 2 * half + 1e-6) return (span[from] + span[to]) / 2;
    return clamp(position, span[from] + half, span[to] - half);
  };
  const [x, y] = centreOf(area);
  const origin: Vec2 = [
    x + camera.pan[0] - scale * follow(dieX, 'left', 'right', width),
    y + camera.pan[1] - scale * follow(dieY, 'top', 'bottom', height),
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

/** The points of the ground at the area's corners, clockwise. */
export function groundInView({ lens, area: { left, top, right, bottom } }: BoardView): Vec3[] {
  return [
    lens.ground([left, top]),
    lens.ground([right, top]),
    lens.ground([right, bottom]),
    lens.ground([left, bottom]),
  ];
}

export function visibleCells(view: BoardView): Window {
  const corners = groundInView(view);
  const span = (axis: 0 | 2) => {
    const values = corners.map((corner) => corner[axis]);
    const first = Math.max(0, Math.floor(Math.min(...values)));
    return { first, count: Math.max(0, Math.ceil(Math.max(...values)) + 1 - first) };
  };
  const across = span(0);
  const down = span(2);
  return { row: down.first, column: across.first, rows: down.count, columns: across.count };
}
