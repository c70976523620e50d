// Draws a map as tiles on a slab, with its row and column labels.
import type { Direction, Patch, Point } from '../engine';
import { along, dot, EAST, type Lens, SOUTH, UP } from './camera';
import { NORMALS } from './cube';
import { clamp, lerp } from './motion';
import { BLACK, type Colour, css, mix, type Palette } from './palette';
import type { Label, Shape, Tile, Vec3 } from './shapes';

const RIM = 0.58;
const THICKNESS = 0.2;

export const cellCentre = ({ row, column }: Point): Vec3 => [column, 0, row];

export const between = (from: Point, to: Point, t: number): Vec3 => [
  lerp(from.column, to.column, t),
  0,
  lerp(from.row, to.row, t),
];

export const samePoint = (a: Point, b: Point) => a.row === b.row && a.column === b.column;

export interface BoardStyle {
  palette: Palette;
  selected?: Point | undefined;
  /** Changes one cell's look; `offset` counts the window's cells. */
  restyle: (
    cell: Point,
    offset: number,
  ) => { value?: number; fill?: Colour; ink?: Colour; ringed?: boolean } | undefined;
}

export function drawBoard(lens: Lens, map: Patch, { palette, selected, restyle }: BoardStyle): Shape[] {
  const shapes = drawSlab(lens, map, palette);
  const [full, empty, ink, muted] = [css(palette.tile), css(palette.emptyTile), css(palette.ink), css(palette.muted)];
  const { window } = map;
  map.values.forEach((stored, offset) => {
    const cell = {
      row: window.row + Math.floor(offset / window.columns),
      column: window.column + (offset % window.columns),
    };
    const place = lens.level(cellCentre(cell), 0.93);
    if (!lens.shows(place.centre, 0.8)) return;
    const style = restyle(cell, offset);
    const value = style?.value ?? stored;
    const tile: Tile = {
      ...place,
      radius: 0.11,
      fill: style?.fill ? css(style.fill) : value ? full : empty,
      text: String(value),
      ink: style?.ink ? css(style.ink) : value ? ink : muted,
      textSize: lens.scale < 50 ? 0.58 : 0.44,
      target: { cell },
    };
    // A ring says what a colour says, for those who cannot tell the colour.
    if (style?.ringed) tile.outline = css(mix(palette.glow, BLACK, 0.3));
    if (selected && samePoint(cell, selected)) tile.outline = css(palette.trail);
    shapes.push(tile);
  });
  return shapes;
}

function drawSlab(lens: Lens, { window }: Patch, palette: Palette): Shape[] {
  if (!window.rows || !window.columns) return [];
  const [west, north] = [window.column - RIM + 0.06, window.row - RIM + 0.06];
  const [east, south] = [west + window.columns + 0.04, north + window.rows + 0.04];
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

/** Labels stand beside the board, or slide in along their row or column when its end is out of view. */
export function drawAxes(lens: Lens, { window }: Patch, firstIndex: number, die: Point, palette: Palette): Label[] {
  const size = clamp(lens.scale * 0.2, 11, 20);
  const [width, height] = [lens.viewport.width, lens.viewport.height];
  const label = (index: number, start: Vec3, inwards: Vec3, current: boolean): Label => {
    const [[x, y], [dx, dy]] = [lens.point(start), lens.vector(inwards)];
    const [position, pace, limit] = Math.abs(dx) > Math.abs(dy) ? [x, dx, width] : [y, dy, height];
    const slide = Math.max(0, ((pace > 0 ? size * 1.3 : limit - size * 1.3) - position) / pace);
    const plate = current ? mix(palette.backdrop, palette.die, 0.3) : slide > 0 ? palette.backdrop : undefined;
    const ink = css(current ? palette.ink : palette.muted);
    const at = [x + dx * slide, y + dy * slide] as const;
    return { kind: 'label', at, text: String(index + firstIndex), size, ink, ...(plate && { plate: css(plate) }) };
  };
  const outside = -RIM - (size * 1.15) / lens.scale;
  const range = (first: number, count: number) => Array.from({ length: count }, (_, offset) => first + offset);
  // Long numbers on small cells would run into each other.
  const crowded = String(window.column + window.columns).length * size * 0.62 + size > lens.scale * 1.1;
  const columns = range(window.column, window.columns).filter((column) => !crowded || (column - die.column) % 2 === 0);
  return [
    ...range(window.row, window.rows).map((row) => label(row, [outside, 0, row], EAST, row === die.row)),
    ...columns.map((column) => label(column, [column, 0, outside - 0.2], SOUTH, column === die.column)),
  ].filter(({ at }) => lens.shows(at, 0));
}

/** The bar that a die runs into at the edge of the map. */
export function drawWall(lens: Lens, cell: Point, side: Direction, alpha: number, palette: Palette): Shape {
  const normal = NORMALS[side];
  const middle = along(cellCentre(cell), normal, 0.54);
  const end = (way: number, height: number) =>
    lens.point(along(along(middle, [normal[2], 0, normal[0]], way * 0.62), UP, height));
  const colour = css(palette.wall);
  const points = [end(-1, 0), end(1, 0), end(1, 0.3), end(-1, 0.3)];
  return { kind: 'path', points, fill: colour, stroke: colour, width: lens.scale * 0.08, alpha };
}
