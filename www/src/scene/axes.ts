// The numbers of a board's rows and columns, and the compass. None of them ever lies on a cell.
import type { Patch, Point } from '../../../common/engine';
import { type BoardView, NUMBERED_AT } from './board-view';
import { type Box, boxAround, contains, isClear, widthInEms } from './boxes';
import { clamp } from './motion';
import type { Palette } from './palette';
import { badge, type Label, label, labelBox, panel, partOf, type Shape, solid } from './shapes';
import { EAST, SOUTH, type Vec2 } from './vectors';

interface Axes {
  map: Patch;
  /** The number of the first row and column. */
  firstIndex: number;
  die: Point;
  /** Where the die of a compared run is. */
  rival: Point | undefined;
  north: string;
  palette: Palette;
}

type Axis = 'row' | 'column';

/** Where the board runs off the stage, a gutter at the left and one at the foot hold the numbers. */
export function drawAxes(view: BoardView, { map, firstIndex, die, rival, north, palette }: Axes): Shape[] {
  const { lens, area, isCut } = view;
  const size = clamp(lens.scale * 0.135, 9, 20);
  const gutter = { width: (widthInEms(String(map.rows)) + 1) * size + 2, height: size * 1.5 + 4 };
  const compassSize = clamp(area.right / 36, 16, 34);
  const taken: Box[] = [boxAround([0, 0], 2 * compassSize + 4, 4 * compassSize + 4)];
  if (isCut) taken.push(boxAround([0, area.bottom], 2 * gutter.width, 2 * gutter.height));

  // A badge may reach into the close-up's margin.
  const withMargin = { ...area, left: -2, bottom: area.bottom + 4 };
  const open = { ...area, left: gutter.width / 2, bottom: area.bottom - gutter.height / 2 };

  const leftGutter = { ...area, right: gutter.width };
  const footGutter = { ...area, top: area.bottom - gutter.height, bottom: area.bottom + 1 };
  const runsLevel = (axis: Axis) => Math.abs(Math.cos(lens.angles.yaw)) > Math.SQRT1_2 === (axis === 'row');

  /** Beside the board, or else where the row or column crosses a gutter. */
  function placeOf(axis: Axis, index: number): Vec2 {
    const [x, y] = lens.point(
      axis === 'row' ? [-NUMBERED_AT.west, 0, index] : [index, 0, map.rows - 1 + NUMBERED_AT.south],
    );
    const [dx, dy] = lens.vector(axis === 'row' ? EAST : SOUTH);
    const isLevel = runsLevel(axis);
    const isInView = isLevel ? x >= open.left && x <= open.right : y >= open.top && y <= open.bottom;
    if (!isCut || isInView) return [x, y];
    const cells = isLevel ? (open.left - x) / dx : (open.bottom - y) / dy;
    return [x + dx * cells, y + dy * cells];
  }

  function number(axis: Axis, index: number): Label[] {
    const isOwn = index === die[axis];
    const plate = rival && rival[axis] !== index ? palette.differs : palette.trail;
    const [text, at] = [String(index + firstIndex), placeOf(axis, index)];
    const made = isOwn ? badge(text, at, size, plate) : label(text, at, size, palette.muted);
    const box = labelBox(made);
    // In the other gutter, a row's number would be read as a column's.
    const otherGutter = isCut ? [runsLevel(axis) ? footGutter : leftGutter] : [];
    if (!contains(withMargin, box) || !(isOwn || isClear(box, [...taken, ...otherGutter]))) return [];
    taken.push(box);
    return [made];
  }

  const others = (axis: Axis, count: number) =>
    Array.from({ length: count }, (_, offset) => map.window[axis] + offset)
      .filter((index) => index !== die[axis])
      .flatMap((index) => number(axis, index));

  return [
    ...(isCut ? [panel(leftGutter, palette.backdrop), panel(footGutter, palette.backdrop)] : []),
    ...drawCompass(view, compassSize, north, palette),
    ...partOf('axis', [
      ...number('row', die.row),
      ...number('column', die.column),
      ...others('row', map.window.rows),
      ...others('column', map.window.columns),
    ]),
  ];
}

/** In the top left corner: a needle, and its letter above it. */
function drawCompass({ lens, isCut }: BoardView, size: number, north: string, palette: Palette): Shape[] {
  const [southX, southY] = lens.vector(SOUTH);
  const angle = Math.atan2(-southY, -southX);
  const x = isCut ? size * 0.55 : size * 0.85;
  const at = (forward: number, sideways: number): Vec2 => [
    x + size * (Math.cos(angle) * forward - Math.sin(angle) * sideways),
    size * (1.55 + Math.sin(angle) * forward + Math.cos(angle) * sideways),
  ];
  const needle = [at(0.36, 0), at(-0.32, 0.22), at(-0.16, 0), at(-0.32, -0.22)];
  return [solid(needle, palette.muted, 1), label(north, [x, size * 0.72], size * 0.6, palette.muted)];
}
