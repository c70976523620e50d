// Frames a board: all of it where its digits stay readable, else the part around the die.
import type { Patch, Window } from '../../../checker/engine';
import { axisSize } from './axes';
import { along, Lens, type Viewport } from './camera';
import { clamp } from './motion';
import type { Vec3 } from './shapes';

const HOME_YAW = 0.5;
const HOME_PITCH = 0.86;
const LARGEST_CELL = 170;
const SMALLEST_FITTED_CELL = 29;
const SMALLEST_CELL = 4;
/** Above the board's far corner, for a lifted die: so many cells and so many pixels. */
const HEADROOM = { cells: 0.7, pixels: 12 };
/** Zooming out stops here, so that a frame costs the same on any map. */
const MOST_CELLS_IN_VIEW = 850;

export function frameBoard(viewport: Viewport, { rows, columns }: Patch, die: Vec3): Lens {
  const { width, height, camera } = viewport;
  const yaw = camera.flat ? 0 : HOME_YAW + camera.yaw;
  const pitch = camera.flat ? Math.PI / 2 : HOME_PITCH + camera.pitch;
  const sin = Math.abs(Math.sin(yaw));
  const cos = Math.abs(Math.cos(yaw));
  const shortSide = Math.min(width, height);

  const cellsAcross = columns * cos + rows * sin + 0.2;
  const cellsDown = (columns * sin + rows * cos) * Math.sin(pitch) + HEADROOM.cells + 0.25;
  // Seen from above, the board fills the corners where the buttons and the compass stand.
  const margin = camera.flat ? 80 : axisSize(shortSide / 6) * 2;
  const largestWhole = Math.min((width - margin) / cellsAcross, (height - margin / 2 - HEADROOM.pixels) / cellsDown);
  const fitted = clamp(largestWhole, 0, LARGEST_CELL);
  // A large stage is seen from further away, and needs larger cells.
  const isReadable = fitted >= Math.max(SMALLEST_FITTED_CELL, shortSide / 18);
  const followed = Math.max(clamp(shortSide / 6, 42, 60), shortSide / 10);
  const wanted = (isReadable ? fitted : followed) * camera.zoom;
  const smallest = Math.sqrt((width * height) / Math.sin(pitch) / MOST_CELLS_IN_VIEW);
  const scale = Math.max(wanted, Math.min(smallest, fitted), SMALLEST_CELL);

  // Near an edge of the map the view stops following, so that it is not half empty.
  const slack = (0.17 * shortSide) / scale;
  const follow = (position: number, size: number) => {
    const middle = (size - 1) / 2;
    return scale <= fitted ? middle : clamp(position, Math.min(middle, slack), Math.max(middle, size - 1 - slack));
  };
  const centre: Vec3 = [follow(die[0], columns), 0, follow(die[2], rows)];
  const { up } = new Lens(viewport, yaw, pitch, scale, centre);
  return new Lens(viewport, yaw, pitch, scale, along(centre, up, (HEADROOM.cells - 0.25) / 2));
}

export function visibleCells(lens: Lens): Window {
  const { width, height } = lens.viewport;
  const corners = [0, width].flatMap((x) => [0, height].map((y) => lens.ground([x, y])));
  const span = (axis: 0 | 2) => {
    const values = corners.map((corner) => corner[axis]);
    const first = Math.max(0, Math.floor(Math.min(...values)));
    return { first, count: Math.max(0, Math.ceil(Math.max(...values)) + 1 - first) };
  };
  const across = span(0);
  const down = span(2);
  return { row: down.first, column: across.first, rows: down.count, columns: across.count };
}
