// Draws a map as tiles on a slab.
import type { Direction, Patch, Point, Window } from '../../../common/engine';
import { type BoardView, DIE_SIZE, SLAB } from './board-view';
import { boxAround, overlap } from './boxes';
import type { Lens } from './camera';
import { ease, lerp } from './motion';
import { type Colour, css, inkOn, type Palette, shaded } from './palette';
import { NORMALS } from './pose';
import { type Label, label, type Path, type Shape, solid, type Tile } from './shapes';
import { along, dot, UP, type Vec2, type Vec3 } from './vectors';

const TILE_SIZE = 0.93;

export const cellCentre = ({ row, column }: Point): Vec3 => [column, 0, row];

export const between = (from: Point, to: Point, t: number): Vec3 => [
  lerp(from.column, to.column, t),
  0,
  lerp(from.row, to.row, t),
];

export const samePoint = (a: Point, b: Point) => a.row === b.row && a.column === b.column;

/** A window's cells count row by row. */
export const cellAt = ({ row, column, columns }: Window, offset: number): Point => ({
  row: row + Math.floor(offset / columns),
  column: column + (offset % columns),
});

export interface CellStyle {
  value?: number | undefined;
  fill?: Colour;
  outline?: Colour;
  isBold?: boolean;
}

interface BoardStyle {
  palette: Palette;
  selected: Point | undefined;
  /** The point of the ground under the die, if one stands on the board. */
  die: Vec3 | undefined;
  /** Changes one cell's style; `offset` counts the window's cells. */
  restyle: (cell: Point, offset: number) => CellStyle | undefined;
}

export function drawBoard({ lens, area }: BoardView, map: Patch, { palette, selected, die, restyle }: BoardStyle) {
  const tiles: Tile[] = [];
  const numbers: Label[] = [];
  const lie = lens.writingOn(UP);
  map.values.forEach((stored, offset) => {
    const cell = cellAt(map.window, offset);
    const placement = lens.level(cellCentre(cell), TILE_SIZE);
    if (!overlap(boxAround(placement.centre, lens.scale * 1.5), area)) return;
    const style = restyle(cell, offset) ?? {};
    const value = style.value ?? stored;
    const fill = style.fill ?? (value ? palette.tile : palette.emptyTile);
    const isSelected = selected && samePoint(cell, selected);
    const outline = isSelected ? palette.selected : style.outline;
    const tile: Tile = { kind: 'tile', ...placement, radius: 0.11, fill: css(fill), target: { cell }, part: 'map' };
    if (outline)
      Object.assign(tile, { outline: css(outline), outlineWidth: isSelected || style.isBold ? 0.07 : 0.025 });
    tiles.push(tile);
    if (Number.isNaN(value)) return;
    const { at, share } = numberPlace(lens, cellCentre(cell), die);
    const size = lens.scale * lerp(value > 9 ? 0.38 : lens.scale < 50 ? 0.5 : 0.43, 0.31, share);
    const ink = style.fill ? inkOn(fill) : value ? palette.ink : palette.muted;
    numbers.push({ ...label(String(value), at, size, ink), lie, part: 'map' });
  });
  return [...drawSlab(lens, map, palette), ...tiles, ...numbers] satisfies Shape[];
}

/** The die hides most of the cell behind it, so that cell's number moves to its far edge, by a `share` of the way. */
function numberPlace(lens: Lens, cell: Vec3, die: Vec3 | undefined): { at: Vec2; share: number } {
  if (!die) return { at: lens.point(cell), share: 0 };
  // The point of the ground that is seen in the middle of the die's top.
  const hidden = lens.ground(lens.point(along(die, UP, DIE_SIZE)));
  const [east, , south] = along(cell, hidden, -1);
  const isAcross = Math.abs(hidden[0] - die[0]) > Math.abs(hidden[2] - die[2]);
  const share = 1 - ease(Math.max(Math.abs(east), Math.abs(south)), 0.5, 0.75);
  const away: Vec3 = isAcross ? [Math.sign(hidden[0] - die[0]), 0, 0] : [0, 0, Math.sign(hidden[2] - die[2])];
  return { at: lens.point(along(along(cell, away, 0.33 * share), lens.right, -0.08 * share)), share };
}

function drawSlab(lens: Lens, { window }: Patch, palette: Palette): Path[] {
  if (!window.rows || !window.columns) return [];
  // A thick round stroke makes up the rim, and softens its corners.
  const stroke = 2 * SLAB.rim * lens.scale;
  const west = window.column - 0.5;
  const north = window.row - 0.5;
  const east = window.column + window.columns - 0.5;
  const south = window.row + window.rows - 0.5;
  const corners: Vec3[] = [
    [west, 0, north],
    [east, 0, north],
    [east, 0, south],
    [west, 0, south],
  ];
  const project = (point: Vec3) => lens.point(point);
  const sides = corners.flatMap((corner, index) => {
    const next = corners[(index + 1) % 4] ?? corner;
    const facing = dot([next[2] - corner[2], 0, corner[0] - next[0]], lens.towardsViewer) > 0.001;
    const side = [corner, next, along(next, UP, -SLAB.thickness), along(corner, UP, -SLAB.thickness)];
    return facing ? [solid(side.map(project), shaded(palette.slab, 0.2), stroke)] : [];
  });
  return [...sides, solid(corners.map(project), palette.slab, stroke)];
}

/** The bar that a die runs into at the edge of the map. It rises as `height` goes from 0 to 1. */
export function drawWall(lens: Lens, cell: Point, side: Direction, height: number, palette: Palette): Path[] {
  const normal = NORMALS[side];
  const middle = along(cellCentre(cell), normal, 0.56);
  const end = (way: number, y: number) =>
    lens.point(along(along(middle, [normal[2], 0, normal[0]], way * 0.68), UP, y * height));
  const bar = (points: Vec2[], colour: Colour) => solid(points, colour, lens.scale * 0.1 * height);
  return [
    bar([end(-1, 0), end(1, 0), end(1, 0.3), end(-1, 0.3)], shaded(palette.wall, 0.25)),
    bar([end(-1, 0.3), end(1, 0.3)], palette.wall),
  ];
}
