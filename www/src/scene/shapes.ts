// A scene is a list of flat shapes in screen pixels, back to front. It holds no canvas.
import type { Face, Point } from '../../../checker/engine';

export type Vec2 = readonly [number, number];
export type Vec3 = readonly [number, number, number];

/** What a click on a tile means. */
export type Target = { cell: Point } | { tower: number; level: number; face: Face; value: number };

/** The unit square around the origin under an affine map. */
export interface Placement {
  centre: Vec2;
  right: Vec2;
  down: Vec2;
}

/** A rounded square, with its text in the same plane. Its sizes are in sides. */
export interface Tile extends Placement {
  kind: 'tile';
  fill: string;
  radius: number;
  alpha?: number;
  outline?: string;
  outlineWidth?: number;
  text?: string;
  /** A small word above the text. */
  caption?: string;
  ink?: string;
  textSize?: number;
  /** From the middle, along `right` and `down`. */
  textShift?: Vec2;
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
    const dx = x - centre[0];
    const dy = y - centre[1];
    const area = right[0] * down[1] - right[1] * down[0];
    return (
      Math.max(Math.abs(dx * down[1] - dy * down[0]), Math.abs(right[0] * dy - right[1] * dx)) <= Math.abs(area) / 2
    );
  };
  return shapes.findLast((shape): shape is Tile => shape.kind === 'tile' && !!shape.target && holdsPoint(shape))
    ?.target;
}
