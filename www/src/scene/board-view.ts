// Frames a board: all of it where its digits stay readable, else the part around the die.
import type { Patch, Window } from '../engine';
import { Lens, type Viewport } from './camera';
import { clamp } from './motion';
import type { Vec3 } from './shapes';

const HOME_YAW = 0.27;
const HOME_PITCH = 0.94;
const LARGEST_CELL = 150;
const SMALLEST_FITTED_CELL = 23;
const FOLLOWED_CELL = 44;
/** Zooming out stops here, so that a frame costs the same on any map. */
const MOST_CELLS_IN_VIEW = 1500;

export function frameBoard(viewport: Viewport, { rows, columns }: Patch, die: Vec3): Lens {
  const { width, height, camera } = viewport;
  const yaw = camera.flat ? 0 : HOME_YAW + camera.yaw;
  const pitch = camera.flat ? Math.PI / 2 : HOME_PITCH + camera.pitch;
  const [sin, cos] = [Math.abs(Math.sin(yaw)), Math.abs(Math.cos(yaw))];
  // On a narrow stage the board would reach under the camera's buttons.
  const reserved = width > 300 && width < 520 ? 24 : 0;
  // The extra cells make room for the labels and for a die in the air.
  const fitted = Math.min(
    width / (columns * cos + rows * sin + 1.1),
    (height - reserved) / ((columns * sin + rows * cos) * Math.sin(pitch) + 1.7),
    LARGEST_CELL,
  );
  const smallest = Math.sqrt((width * height) / Math.sin(pitch) / MOST_CELLS_IN_VIEW);
  const wanted = (fitted < SMALLEST_FITTED_CELL ? FOLLOWED_CELL : fitted) * camera.zoom;
  const scale = Math.max(wanted, Math.min(smallest, fitted));

  const slack = (0.3 * Math.min(width, height)) / scale;
  const follow = (position: number, size: number) => {
    const middle = (size - 1) / 2;
    return scale <= fitted ? middle : clamp(position, Math.min(middle, slack), Math.max(middle, size - 1 - slack));
  };
  return new Lens(viewport, yaw, pitch, scale, [
    follow(die[0], columns) - 0.1,
    0.5 - reserved / scale,
    follow(die[2], rows),
  ]);
}

export function visibleCells(lens: Lens): Window {
  const { width, height } = lens.viewport;
  const corners = [
    lens.ground([0, 0]),
    lens.ground([width, 0]),
    lens.ground([0, height]),
    lens.ground([width, height]),
  ];
  const span = (axis: 0 | 2) => {
    const values = corners.map((corner) => corner[axis]);
    const first = Math.max(0, Math.floor(Math.min(...values)));
    return [first, Math.max(0, Math.ceil(Math.max(...values)) + 1 - first)] as const;
  };
  const [[column, columns], [row, rows]] = [span(0), span(2)];
  return { row, column, rows, columns };
}
