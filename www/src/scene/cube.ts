// Draws a die, at rest or part of the way through a quarter turn.
import { type Die, FACES, type Face, type Motion } from '../../../checker/engine';
import { along, cross, dot, EAST, type Lens, SOUTH, UP } from './camera';
import { BLACK, type Colour, css, inkOn, mix, WHITE } from './palette';
import type { Path, Shape, Target, Tile, Vec3 } from './shapes';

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

const LIGHT: Vec3 = [-0.3, 0.85, 0.43];

/** A die `t` of the way through `motion`. Its values are those from before the motion. */
export interface Pose {
  die: Die;
  motion?: Motion | undefined;
  t: number;
}

export type Tints = Partial<Record<Face, { amount: number; colour: Colour; outline?: Colour }>>;

export interface Cube {
  /** The point under the die's centre. */
  foot: Vec3;
  size: number;
  pose: Pose;
  colour: Colour;
  ink: Colour;
  alpha?: number;
  /** Faces to light up, how much, and in which colour. */
  tints?: Tints | undefined;
  target?: (face: Face) => Target;
}

function turned(vector: Vec3, motion: Motion | undefined, t: number): Vec3 {
  if (!motion) return vector;
  const axis = NORMALS[AXES[motion]];
  const angle = (t * Math.PI) / 2;
  const onAxis = along([0, 0, 0], axis, dot(axis, vector));
  const offAxis = along(vector, onAxis, -1);
  return along(along(onAxis, offAxis, Math.cos(angle)), cross(axis, vector), Math.sin(angle));
}

/** Which way is up for the digit on a resting face. */
const upright = (normal: Vec3): Vec3 => (Math.abs(normal[1]) > 0.5 ? [0, 0, -Math.sign(normal[1])] : UP);

/**
 * How far a digit is turned within its face. It stands upright for the viewer before and after a motion, from
 * whichever side the die is seen, so that a 6 never looks like a 9.
 */
function digitTurn(normal: Vec3, { motion, t }: Pose, yaw: number): number {
  const landed = turned(normal, motion, 1);
  const carried = turned(upright(normal), motion, 1);
  const goal = upright(landed);
  const straightening = -Math.atan2(Math.round(dot(cross(carried, goal), landed)), Math.round(dot(carried, goal)));
  const start = -yaw * normal[1];
  const change = straightening - yaw * Math.round(landed[1]) - start;
  return start + Math.atan2(Math.sin(change), Math.cos(change)) * t;
}

/** How far a tipping die reaches from its centre, in sides: its edge stays on the ground. */
function reach({ motion, t }: Pose): number {
  const tips = motion && NORMALS[AXES[motion]][1] === 0;
  const angle = tips ? (t * Math.PI) / 2 : 0;
  return (Math.cos(angle) + Math.sin(angle)) / 2;
}

/** A learner's die may have faces that their program does not hold. */
export const faceText = (value: number) => (Number.isNaN(value) ? '?' : String(value));

export function drawCube(lens: Lens, { foot, size, pose, colour, ink, alpha = 1, tints, target }: Cube): Shape[] {
  const centre = along(foot, UP, size * reach(pose));
  const body: Path[] = [];
  const faces: Tile[] = [];
  const edge = css(mix(colour, BLACK, 0.34));
  for (const face of FACES) {
    const normal = turned(NORMALS[face], pose.motion, pose.t);
    if (dot(normal, lens.towardsViewer) < 0.01) continue;
    const up = turned(upright(NORMALS[face]), pose.motion, pose.t);
    const right = cross(up, normal);

    // A slightly small cube under a thick round stroke has soft corners.
    const corner = (x: number, y: number) =>
      lens.point(along(along(along(centre, normal, size * 0.45), right, x * size * 0.45), up, y * size * 0.45));
    const points = [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
    body.push({ kind: 'path', points, fill: edge, stroke: edge, width: size * lens.scale * 0.13, alpha });

    const tint = tints?.[face];
    const base = tint ? mix(colour, tint.colour, tint.amount) : colour;
    const light = dot(normal, LIGHT);
    faces.push({
      kind: 'tile',
      centre: lens.point(along(centre, normal, size * 0.485)),
      right: lens.vector(right, size * 0.93),
      down: lens.vector(up, -size * 0.93),
      radius: 0.13,
      fill: css(light > 0.6 ? mix(base, WHITE, (light - 0.6) * 0.3) : mix(base, BLACK, (0.6 - light) * 0.2)),
      text: faceText(pose.die[face]),
      ink: css(tint && tint.amount > 0.5 ? inkOn(tint.colour) : ink),
      textSize: 0.68,
      textTurn: digitTurn(NORMALS[face], pose, lens.yaw),
      ...(tint?.outline && { outline: css(tint.outline), outlineWidth: 0.1 }),
      alpha,
      ...(target && { target: target(face) }),
    });
  }
  return [...body, ...faces];
}

/** A soft shadow on the level of `ground`, for a die that is `lift` above it. */
export function drawShadow(lens: Lens, ground: Vec3, size: number, pose: Pose, lift: number): Shape[] {
  const centre = along(ground, [-LIGHT[0], 0, 0.12], size * 0.3);
  return [1.02, 1.12, 1.22, 1.32].map((spread) => ({
    ...lens.level(centre, size * spread * (0.5 + reach(pose))),
    radius: spread - 0.9,
    fill: css(BLACK),
    alpha: 0.065 / (1 + lift * 1.5),
  }));
}
