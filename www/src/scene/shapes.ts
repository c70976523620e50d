// A scene is a list of flat shapes in screen pixels, back to front. It holds no canvas.
import type { Face, Point } from '../engine';

export type Vec2 = readonly [number, number];
export type Vec3 = readonly [number, number, number];

/** What a click on a tile means. */
export type Target = { cell: Point } | { tower: number; level: number; face: Face; value: number };

/** The unit square around the origin under an affine map. Its text lies in the same plane. */
export interface Tile {
  kind: 'tile';
  centre: Vec2;
  right: Vec2;
  down: Vec2;
  fill: string;
  radius: number;
  alpha?: number;
  outline?: string;
  text?: string;
  ink?: string;
  textSize?: number;
  /** Clockwise, in radians. */
  textTurn?: number;
  target?: Target;
}

export interface Path {
  kind: 'path';
  points: Vec2[];
  fill?: string;
  stroke: string;
  width: number;
  alpha?: number;
}

/** Text that faces the viewer, on a plate if it has one. */
export interface Label {
  kind: 'label';
  at: Vec2;
  text: string;
  size: number;
  ink: string;
  plate?: string;
  alpha?: number;
}

export type Shape = Tile | Path | Label;

/** The target of the frontmost tile under a point. */
export function targetAt(shapes: readonly Shape[], [x, y]: Vec2): Target | undefined {
  const holdsPoint = ({ centre, right, down }: Tile) => {
    const [dx, dy, area] = [x - centre[0], y - centre[1], right[0] * down[1] - right[1] * down[0]];
    return (
      Math.max(Math.abs(dx * down[1] - dy * down[0]), Math.abs(right[0] * dy - right[1] * dx)) <= Math.abs(area) / 2
    );
  };
  return shapes.findLast((shape): shape is Tile => shape.kind === 'tile' && !!shape.target && holdsPoint(shape))
    ?.target;
}
