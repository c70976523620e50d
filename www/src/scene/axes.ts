// The numbers of a board's rows and columns. Those of the die's own row and column are always in sight.
import type { Patch, Point } from '../../../checker/engine';
import { type Box, isClear, labelBox, widthInEms } from './boxes';
import { EAST, type Lens } from './camera';
import { NORMALS } from './cube';
import { clamp } from './motion';
import { css, inkOn, type Palette } from './palette';
import type { Label, Path, Vec2, Vec3 } from './shapes';

export interface Axes {
  map: Patch;
  /** The number of the first row and column. */
  firstIndex: number;
  die: Point;
  /** Where the die of a compared run is. */
  rival: Point | undefined;
  obstacles: readonly Box[];
  palette: Palette;
}

type Axis = 'row' | 'column';

const SEARCH_STEP_PIXELS = 2;

export const axisSize = (scale: number) => clamp(scale * 0.2, 11, 20);

/** A row or column on the screen: `at(0)` is beside the board, and `at(n)` is n pixels further in. */
function lineOf(lens: Lens, axis: Axis, index: number, map: Patch) {
  const inwards = lens.vector(axis === 'row' ? EAST : NORMALS.north);
  const pixelsToCell = Math.hypot(...inwards);
  const [dx, dy] = inwards.map((part) => part / pixelsToCell) as [number, number];
  // The south side is lower by the slab's thickness.
  const edge: Vec3 = axis === 'row' ? [-0.6, 0, index] : [index, -0.12, map.rows - 0.36];
  const [x, y] = lens.point(edge);
  const margin = axisSize(lens.scale) * 1.15;
  const at = (distance: number): Vec2 => [x + dx * (distance - margin), y + dy * (distance - margin)];

  // How far in it comes into view, at the side of the stage that it runs towards.
  const rowsAreLevel = Math.abs(Math.cos(lens.yaw)) > Math.SQRT1_2;
  const isLevel = rowsAreLevel === (axis === 'row');
  const start = at(0)[isLevel ? 0 : 1];
  const pace = isLevel ? dx : dy;
  const far = isLevel ? lens.viewport.width : lens.viewport.height;
  const digits = String(axis === 'row' ? map.rows : map.columns).length;
  const inset = (axisSize(lens.scale) * (isLevel ? widthInEms('0'.repeat(digits)) : 1.6)) / 2 + 3;
  const side = pace > 0 ? inset : far - inset;
  const entry = Math.max(0, (side - start) / pace);
  const length = isLevel ? lens.viewport.height : lens.viewport.width;
  const gutter = [0, length].map((end): Vec2 => (isLevel ? [side, end] : [end, side]));
  return { at, entry, gutter, gutterWidth: 2 * inset + 2 };
}

/** Where the board runs off the stage, a strip along two sides holds the numbers. */
export function drawGutters(lens: Lens, map: Patch, palette: Palette): Path[] {
  const corners = [-0.5, map.columns - 0.5].flatMap((x) => [-0.5, map.rows - 0.5].map((z) => lens.point([x, 0, z])));
  if (corners.every((corner) => lens.shows(corner, 0))) return [];
  return (['row', 'column'] as const).map((axis) => {
    const { gutter, gutterWidth } = lineOf(lens, axis, 0, map);
    return { kind: 'path', points: gutter, stroke: css(palette.backdrop), width: gutterWidth };
  });
}

export function drawAxes(lens: Lens, { map, firstIndex, die, rival, obstacles, palette }: Axes): Label[] {
  const { width, height } = lens.viewport;
  const size = axisSize(lens.scale);
  const taken = [...obstacles];
  const labels: Label[] = [];

  /** Adds the label unless it would be cut off or covered. */
  function place(label: Label): boolean {
    const box = labelBox(label);
    const isInView = box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height;
    if (!isInView || !isClear(box, taken)) return false;
    taken.push(box);
    labels.push(label);
    return true;
  }

  const labelOf = (index: number, at: Vec2): Label => ({
    kind: 'label',
    at,
    text: String(index + firstIndex),
    size,
    ink: css(palette.muted),
  });

  /** It slides along its line, either way, to the nearest free place. */
  function placeOwn(axis: Axis): void {
    const { at, entry } = lineOf(lens, axis, die[axis], map);
    const differs = rival && rival[axis] !== die[axis];
    const plate = differs ? palette.differs : palette.trail;
    const style = { plate: css(plate), ink: css(inkOn(plate)) };
    const fitsAt = (distance: number) => place({ ...labelOf(die[axis], at(distance)), ...style });
    for (let slide = 0; slide < width + height; slide += SEARCH_STEP_PIXELS) {
      if (fitsAt(entry - slide) || fitsAt(entry + slide)) return;
    }
  }

  function placeOthers(axis: Axis, count: number): void {
    for (let index = map.window[axis]; index < map.window[axis] + count; index++) {
      if (index === die[axis]) continue;
      const { at, entry } = lineOf(lens, axis, index, map);
      place(labelOf(index, at(entry)));
    }
  }

  placeOwn('row');
  placeOwn('column');
  placeOthers('row', map.window.rows);
  placeOthers('column', map.window.columns);
  return labels;
}
