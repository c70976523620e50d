// A scene is a list of flat shapes in screen pixels, back to front. It holds no canvas.
import type { Direction, Face, Point } from '../../../common/engine';
import { type Box, boundsOf, boxAround, overlap, widthInEms } from './boxes';
import { type Colour, css, inkOn } from './palette';
import type { Vec2, Vec3 } from './vectors';

/** What a click on a tile means. */
export type Target = Editable | { tower: number };

/** A value of the input. */
export type Editable = { cell: Point } | { level: number; face: Face; value: number };

/** A plane's two directions, as they show on the screen. */
export interface Lie {
  right: Vec2;
  down: Vec2;
}

/** The unit square around the origin under an affine map. */
export interface Placement extends Lie {
  centre: Vec2;
}

interface Common {
  alpha?: number;
  /** What it belongs to, where that is asked for after drawing. */
  part?: 'die' | 'map' | 'axis' | 'closeUp';
}

/** A rounded square. Its sizes are in sides. */
export interface Tile extends Placement, Common {
  kind: 'tile';
  radius: number;
  fill?: string;
  outline?: string;
  outlineWidth?: number;
  /** From 1 to 6. */
  pips?: { count: number; ink: string };
  target?: Target | undefined;
}

export interface Path extends Common {
  kind: 'path';
  points: Vec2[];
  fill?: string;
  stroke: string;
  /** Without one, it is just wide enough to close the seams between the facets of a curved surface. */
  width?: number;
}

export interface Panel extends Common {
  kind: 'panel';
  box: Box;
  radius: number;
  fill: string;
}

export interface Label extends Common {
  kind: 'label';
  at: Vec2;
  text: string;
  size: number;
  ink: string;
  plate?: string | undefined;
  /** The surface that it is written on. Without one, it faces the viewer. */
  lie?: Lie;
}

/** Where the die can be taken hold of. It is not painted. */
export interface Grip extends Common {
  kind: 'grip';
  box: Box;
  /** How far a finger goes to tip it right over, each way. */
  ways: Record<Direction, Vec2>;
  /** The cell that it stands on. */
  cell?: Point;
}

/** What is in view of a map that does not fit the stage. It is not painted. */
export interface Crop extends Common {
  kind: 'crop';
  rows: number;
  columns: number;
  /** Points of the ground. */
  corners: Vec3[];
  die: Vec3;
}

export type Shape = Tile | Path | Panel | Label | Grip | Crop;

export const panel = (box: Box, fill: Colour, radius = 0): Panel => ({ kind: 'panel', box, radius, fill: css(fill) });

/** A polygon with a stroke of its own colour, which rounds its corners. */
export function solid(points: Vec2[], colour: Colour, width: number): Path {
  return { kind: 'path', points, fill: css(colour), stroke: css(colour), width };
}

export function label(text: string, at: Vec2, size: number, ink: Colour): Label {
  return { kind: 'label', at, text, size, ink: css(ink) };
}

/** A label on a round plate. */
export function badge(text: string, at: Vec2, size: number, plate: Colour): Label {
  return { ...label(text, at, size, inkOn(plate)), plate: css(plate) };
}

export const upright = (centre: Vec2, size: number): Placement => ({ centre, right: [size, 0], down: [0, size] });

export const partOf = <S extends Shape>(part: NonNullable<Common['part']>, shapes: S[]): S[] =>
  shapes.map((shape) => ({ ...shape, part }));

export const faded = (shapes: Shape[], alpha: number): Shape[] =>
  alpha ? shapes.map((shape) => ({ ...shape, alpha: alpha * (shape.alpha ?? 1) })) : [];

export const labelBox = ({ at, text, size, plate, lie }: Label) =>
  plate
    ? boxAround(at, Math.max(1.5, widthInEms(text) + 0.7) * size, 1.5 * size)
    : boxAround(at, widthInEms(text) * size * (lie?.right[0] ?? 1), 0.8 * size * (lie?.down[1] ?? 1));

export function cornersOf({ centre, right, down }: Placement): Vec2[] {
  const corner = (x: number, y: number): Vec2 => [
    centre[0] + x * right[0] + y * down[0],
    centre[1] + x * right[1] + y * down[1],
  ];
  return [corner(-0.5, -0.5), corner(0.5, -0.5), corner(0.5, 0.5), corner(-0.5, 0.5)];
}

/** The box that the stage's own die is drawn in, folded or not. */
export function dieBox(shapes: readonly Shape[]): Box | undefined {
  const points = shapes
    .filter(({ part }) => part === 'die')
    .flatMap((shape) => (shape.kind === 'path' ? shape.points : shape.kind === 'tile' ? cornersOf(shape) : []));
  return points.length ? boundsOf(points) : undefined;
}

export const areaOf = ({ right, down }: Lie) => right[0] * down[1] - right[1] * down[0];

export function holds(placement: Placement, [x, y]: Vec2): boolean {
  const { centre, right, down } = placement;
  const dx = x - centre[0];
  const dy = y - centre[1];
  const reach = Math.max(Math.abs(dx * down[1] - dy * down[0]), Math.abs(right[0] * dy - right[1] * dx));
  return reach <= Math.abs(areaOf(placement)) / 2;
}

/** The target of the frontmost tile under a point, unless a panel lies over it. */
export function targetAt(shapes: readonly Shape[], at: Vec2): Target | undefined {
  const hit = shapes.findLast((shape) =>
    shape.kind === 'panel'
      ? overlap(shape.box, boxAround(at, 1))
      : shape.kind === 'tile' && shape.target && holds(shape, at),
  );
  return hit?.kind === 'tile' ? hit.target : undefined;
}
