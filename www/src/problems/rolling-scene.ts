// The scene of a die on a map: the board, the die on its cell, and the close-up of the two numbers that it hides.
import type { Die, Direction, Face, Patch, Point } from '../../../common/engine';
import { drawAxes } from '../scene/axes';
import { between, cellCentre, drawWall } from '../scene/board';
import { type BoardView, DIE_SIZE, frameBoard, visibleCells } from '../scene/board-view';
import { drawUnderside, drawValue, type Square, stageAreas } from '../scene/close-up';
import { type Cube, centreOver, drawShadow } from '../scene/cube';
import { ease, thereAndBack, topple } from '../scene/motion';
import { BY_SIDE, journeys, slide } from '../scene/net-layout';
import { type Colour, css } from '../scene/palette';
import { centreTravel, faceText, NORMALS, type Pose } from '../scene/pose';
import type { Shape } from '../scene/shapes';
import type { NetPlan } from '../scene/unfolding';
import { along, dot, type Vec3 } from '../scene/vectors';
import { differ, differingFaces, drawDieIn } from './shared-scene';
import type { Shot } from './shot';

/** Where the die is and what it hides, at one point of a step. */
export interface Standing {
  at: Point;
  die: Die;
  cell: number | undefined;
}

/** The point under a die that is `progress` of the way through its roll from one cell to the next. */
export const groundUnder = (from: Point, to: Point, progress: number) =>
  between(from, to, centreTravel(topple(progress)));

/** Past the top of its roll, the die counts as being on the next cell. */
export const hasCrossed = (progress: number) => topple(progress) > 0.5;

/** The board as the camera sees it, centred on the cell being edited or else on `focus`. */
export function viewBoard<S extends { map: Patch }>(shot: Shot<S>, focus: Vec3) {
  const { moment, viewport, selected } = shot;
  const { scene, band } = stageAreas(viewport);
  const view = frameBoard(scene, viewport, moment.step.map, selected ? cellCentre(selected) : focus);
  const window = visibleCells(view);
  return { view, band, seen: shot.stepIn(window), rivalSeen: shot.rivalStepIn?.(window) };
}

interface Bearings {
  map: Patch;
  firstIndex: number;
  die: Point;
  rival: Point | undefined;
}

/** The axes, and the empty band that cuts the board off above the close-up. */
export function drawSurround(
  { viewport, palette, words }: Shot<unknown>,
  view: BoardView,
  bearings: Bearings,
): Shape[] {
  return [
    { kind: 'panel', box: stageAreas(viewport).band, radius: 0, fill: css(palette.backdrop) },
    ...drawAxes(view, { ...bearings, north: words.common.north, palette }),
  ];
}

export interface DieOnMap {
  ground: Vec3;
  standing: Standing;
  /** The same of a compared run. */
  rival: Standing | undefined;
  hasPips: boolean;
  /** The wall that it leans against and falls back from, and how far through that it is. */
  bump?: { wall: Direction; t: number } | undefined;
  rings?: Cube['rings'];
}

function sidePlan({ words }: Shot<unknown>, pose: Pose): NetPlan {
  const goals = new Map(journeys(pose).map(({ from, to }) => [from, to]));
  const goalOf = (face: Face) => goals.get(face) ?? face;
  return {
    root: 'top',
    above: 'north',
    tail: 'below',
    nameOf: (face, t) => words.common.faces[t < 0.5 ? face : goalOf(face)],
    isNamedThroughout: false,
    slideOf(face, t) {
      const { at, size } = slide(BY_SIDE[face], BY_SIDE[goalOf(face)], t);
      return { shift: [at[0] - BY_SIDE[face][0], at[1] - BY_SIDE[face][1]], size };
    },
  };
}

function ringsOf({ moment, palette }: Shot<unknown>, { standing, rival, rings }: DieOnMap): Cube['rings'] {
  return { ...rings, ...(!moment.pose.motion && differingFaces(standing.die, rival?.die, palette)) };
}

/** The die on `board`, under `over`. A click on it means the cell that it stands on. */
export function drawDieOnMap(shot: Shot<unknown>, { lens }: BoardView, die: DieOnMap, board: Shape[], over: Shape[]) {
  const { moment, palette } = shot;
  const { standing, bump, hasPips } = die;
  const lean = bump && !moment.pose.motion ? 0.14 * thereAndBack(ease(bump.t, 0.15, 0.8)) : 0;
  const pose = bump && lean ? { ...moment.pose, motion: bump.wall, t: lean } : moment.pose;
  const ground = bump ? along(die.ground, NORMALS[bump.wall], DIE_SIZE * centreTravel(lean)) : die.ground;

  const wall = bump ? drawWall(lens, standing.at, bump.wall, ease(bump.t, 0, 0.25), palette) : [];
  const isWallNear = !!bump && dot(NORMALS[bump.wall], lens.towardsViewer) > 0;
  const setting = {
    behind: [...board, ...drawShadow(lens, ground, DIE_SIZE, pose), ...(isWallNear ? [] : wall)],
    inFront: [...(isWallNear ? wall : []), ...over],
  };
  const cube: Cube = {
    centre: centreOver(ground, DIE_SIZE, pose),
    size: DIE_SIZE,
    pose: shot.unfolded ? moment.pose : pose,
    hasPips,
    rings: ringsOf(shot, die),
    target: () => ({ cell: standing.at }),
  };
  return drawDieIn(shot, setting, lens, cube, sidePlan(shot, moment.pose));
}

/** The bottom face and the cell, in their slots of the close-up. */
export function drawHidden(
  shot: Shot<unknown>,
  slots: Record<'bottom' | 'cell', Square>,
  die: DieOnMap,
  fill?: Colour,
) {
  const { moment, palette } = shot;
  const { standing, rival, hasPips } = die;
  return [
    ...drawUnderside(slots.bottom, { pose: moment.pose, hasPips, rings: ringsOf(shot, die) }),
    ...drawValue(slots.cell, {
      text: standing.cell === undefined ? '–' : faceText(standing.cell),
      fill: fill ?? palette.tile,
      outline: rival && differ(standing.cell, rival.cell) ? palette.differs : undefined,
    }),
  ];
}
