// Draws a map as tiles on a slab.
import type { Direction, Patch, Point } from '../../../checker/engine';
import { along, dot, type Lens, UP } from './camera';
import { NORMALS } from './cube';
import { clamp, lerp } from './motion';
import { BLACK, type Colour, css, inkOn, mix, type Palette } from './palette';
import type { Shape, Tile, Vec2, Vec3 } from './shapes';

const RIM = 0.52;
const FURTHEST_SHIFT = 0.3;
const THICKNESS = 0.16;

export const cellCentre = ({ row, column }: Point): Vec3 => [column, 0, row];

export const between = (from: Point, to: Point, t: number): Vec3 => [
  lerp(from.column, to.column, t),
  0,
  lerp(from.row, to.row, t),
];

export const samePoint = (a: Point, b: Point) => a.row === b.row && a.column === b.column;

export interface CellStyle {
  value?: number | undefined;
  fill?: Colour;
  outline?: Colour;
  isBold?: boolean;
}

/** Something that stands over the board, and that the cells' numbers make way for. `radius` is in cells. */
export interface Cover {
  at: Vec2;
  radius: number;
}

export interface BoardStyle {
  covers: readonly Cover[];
  palette: Palette;
  selected: Point | undefined;
  /** The cell under a lifted die. Its number is on a card. */
  lifted: Point | undefined;
  /** Changes one cell's style; `offset` counts the window's cells. */
  restyle: (cell: Point, offset: number) => CellStyle | undefined;
}

export function drawBoard(lens: Lens, map: Patch, { palette, selected, lifted, covers, restyle }: BoardStyle): Shape[] {
  const shapes = drawSlab(lens, map, palette);
  const full = { fill: css(palette.tile), ink: css(palette.ink) };
  const empty = { fill: css(palette.emptyTile), ink: css(palette.muted) };
  const { window } = map;
  map.values.forEach((stored, offset) => {
    const cell = {
      row: window.row + Math.floor(offset / window.columns),
      column: window.column + (offset % window.columns),
    };
    const { centre, right, down } = lens.level(cellCentre(cell), 0.92);
    if (!lens.shows(centre, 0.8)) return;
    const style = restyle(cell, offset);
    const value = style?.value ?? stored;
    const { fill, ink } = value ? full : empty;
    const tile: Tile = {
      kind: 'tile',
      centre,
      right,
      down,
      radius: 0.12,
      fill: style?.fill ? css(style.fill) : fill,
      text: Number.isNaN(value) ? '' : String(value),
      ink: style?.fill ? css(inkOn(style.fill)) : ink,
      textSize: lens.scale < 50 ? 0.58 : 0.46,
      // Upright for the viewer from any side, so that a 6 never looks like a 9.
      textTurn: -lens.yaw,
      target: { cell },
    };
    if (lifted && samePoint(cell, lifted)) {
      tile.text = '';
      tile.outline = css(palette.trail);
    }
    for (const cover of covers) makeWay(lens, tile, cover);
    if (style?.outline) tile.outline = css(style.outline);
    const isSelected = selected && samePoint(cell, selected);
    if (isSelected) tile.outline = css(palette.selected);
    if (isSelected || style?.isBold) tile.outlineWidth = 0.08;
    shapes.push(tile);
  });
  return shapes;
}

/** Moves a number within its cell, out from under a cover. */
function makeWay(lens: Lens, tile: Tile, { at, radius }: Cover): void {
  const distance = Math.hypot(tile.centre[0] - at[0], tile.centre[1] - at[1]) / lens.scale;
  if (distance >= radius || !distance) return;
  const away = along(lens.ground(tile.centre), lens.ground(at), -1);
  const push = Math.min(radius - distance, FURTHEST_SHIFT) / Math.hypot(...away);
  const [east, south] = tile.textShift ?? [0, 0];
  const within = (shift: number) => clamp(shift, -FURTHEST_SHIFT * 0.8, FURTHEST_SHIFT * 0.8);
  tile.textShift = [within(east + away[0] * push), within(south + away[2] * push)];
}

function drawSlab(lens: Lens, { window }: Patch, palette: Palette): Shape[] {
  if (!window.rows || !window.columns) return [];
  const west = window.column - RIM;
  const north = window.row - RIM;
  const east = window.column + window.columns - 1 + RIM;
  const south = window.row + window.rows - 1 + RIM;
  const corners: Vec3[] = [
    [west, 0, north],
    [east, 0, north],
    [east, 0, south],
    [west, 0, south],
  ];
  const sheet = (points: Vec3[], colour: Colour): Shape => ({
    kind: 'path',
    points: points.map((point) => lens.point(point)),
    fill: css(colour),
    stroke: css(colour),
    width: lens.scale * 0.12,
  });
  const sides = corners.flatMap((corner, index) => {
    const next = corners[(index + 1) % 4] ?? corner;
    const facing = dot([next[2] - corner[2], 0, corner[0] - next[0]], lens.towardsViewer) > 0;
    const side = [corner, next, along(next, UP, -THICKNESS), along(corner, UP, -THICKNESS)];
    return facing ? [sheet(side, mix(palette.slab, BLACK, 0.17))] : [];
  });
  return [...sides, sheet(corners, palette.slab)];
}

/** The bar that a die runs into at the edge of the map. */
export function drawWall(lens: Lens, cell: Point, side: Direction, alpha: number, palette: Palette): Shape {
  const normal = NORMALS[side];
  const middle = along(cellCentre(cell), normal, 0.54);
  const end = (way: number, height: number) =>
    lens.point(along(along(middle, [normal[2], 0, normal[0]], way * 0.72), UP, height));
  const colour = css(palette.wall);
  const points = [end(-1, 0), end(1, 0), end(1, 0.3), end(-1, 0.3)];
  return { kind: 'path', points, fill: colour, stroke: colour, width: lens.scale * 0.08, alpha };
}
