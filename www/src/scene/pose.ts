// How a die lies, at rest or part of the way through a quarter turn.
import { type Die, dieOf, type Face, type Motion, sourcesOf } from '../../../common/engine';
import { EAST, rotated, SOUTH, UP, type Vec3 } from './vectors';

export const NORMALS: Record<Face, Vec3> = {
  top: UP,
  bottom: [0, -1, 0],
  north: [0, 0, -1],
  south: SOUTH,
  east: EAST,
  west: [-1, 0, 0],
};

/** Each motion turns anticlockwise about this face's normal. */
const AXES: Record<Motion, Face> = {
  east: 'north',
  west: 'south',
  north: 'west',
  south: 'east',
  clockwise: 'bottom',
  anticlockwise: 'top',
};

/** For each side, the index of its face's colour. */
export type Colouring = Record<Face, number>;

/** A die `t` of the way through `motion`. Its values and colours are those from before the motion. */
export interface Pose {
  die: Die;
  colours: Colouring;
  motion?: Motion | undefined;
  t: number;
}

export function afterTurn(sides: Record<Face, number>, motion: Motion): Record<Face, number> {
  const source = sourcesOf(motion);
  return dieOf((face) => sides[source(face)]);
}

/** Where a direction of the resting die points now. */
export const turned = (vector: Vec3, { motion, t }: Pose): Vec3 =>
  motion ? rotated(vector, NORMALS[AXES[motion]], (t * Math.PI) / 2) : vector;

/** The angle by which it has tipped over an edge. A spin does not tip it. */
export const tiltOf = ({ motion, t }: Pose) => (motion && !NORMALS[AXES[motion]][1] ? (t * Math.PI) / 2 : 0);

/** The height of its centre, in sides: its edge stays on the ground. */
export const centreHeight = (pose: Pose) => Math.SQRT1_2 * Math.sin(tiltOf(pose) + Math.PI / 4);

/** How far its centre has come, in sides, when it is `t` of the way over an edge. */
export const centreTravel = (t: number) => 0.5 - Math.SQRT1_2 * Math.cos(((2 * t + 1) * Math.PI) / 4);

/** A learner's die may have faces that their program does not hold. */
export const faceText = (value: number) => (Number.isNaN(value) ? '?' : String(value));
