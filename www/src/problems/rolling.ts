// What the two problems with a die on a map have in common.
import type { Direction, Patch, Point } from '../engine';
import { cellCentre } from '../scene/board';
import { frameBoard, visibleCells } from '../scene/board-view';
import { along, type Lens } from '../scene/camera';
import { type Cube, drawCube, drawShadow, NORMALS, type Pose } from '../scene/cube';
import { thereAndBack } from '../scene/motion';
import { WHITE } from '../scene/palette';
import type { Shape, Vec3 } from '../scene/shapes';
import type { Shot } from './shot';

/** Smaller than a cell, so that the numbers around it stay in sight. */
export const DIE_SIZE = 0.72;

export const coordinates = ({ row, column }: Point, firstIndex: number) =>
  `(${row + firstIndex}, ${column + firstIndex})`;

/** The board as the camera sees it, centred on the cell being edited or else on the die. */
export function viewBoard<S extends { map: Patch }>({ moment, viewport, selected, look }: Shot<S>, ground: Vec3) {
  const lens = frameBoard(viewport, moment.step.map, selected ? cellCentre(selected) : ground);
  return { lens, seen: look(visibleCells(lens)) };
}

/** The die with its shadow on `ground`. A click on it means the cell that it hides. */
export function drawDie(
  lens: Lens,
  ground: Vec3,
  cell: Point,
  cube: Pick<Cube, 'foot' | 'pose' | 'colour' | 'tints'>,
): Shape[] {
  return [
    ...drawShadow(lens, ground, DIE_SIZE, cube.pose, cube.foot[1]),
    ...drawCube(lens, { ...cube, size: DIE_SIZE, ink: WHITE, target: () => ({ cell }) }),
  ];
}

/** A die that leans against a wall and falls back. */
export function bumping(foot: Vec3, pose: Pose, wall: Direction, t: number): { foot: Vec3; pose: Pose } {
  const lean = thereAndBack(t) * 0.14;
  return lean && !pose.motion
    ? { foot: along(foot, NORMALS[wall], lean * 0.6), pose: { ...pose, motion: wall, t: lean } }
    : { foot, pose };
}
