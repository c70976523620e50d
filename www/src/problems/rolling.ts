// What the two problems with a die on a map have in common.
import type { Direction, Point } from '../engine';
import { along } from '../scene/camera';
import { NORMALS, type Pose } from '../scene/cube';
import { thereAndBack } from '../scene/motion';
import type { Vec3 } from '../scene/shapes';

/** Smaller than a cell, so that the numbers around it stay in sight. */
export const DIE_SIZE = 0.72;

export const coordinates = ({ row, column }: Point, firstIndex: number) =>
  `(${row + firstIndex},\u00a0${column + firstIndex})`;

/** A die that leans against a wall and falls back. */
export function bumping(foot: Vec3, pose: Pose, wall: Direction, t: number): { foot: Vec3; pose: Pose } {
  const lean = thereAndBack(t) * 0.14;
  return lean && !pose.motion
    ? { foot: along(foot, NORMALS[wall], lean * 0.6), pose: { ...pose, motion: wall, t: lean } }
    : { foot, pose };
}
