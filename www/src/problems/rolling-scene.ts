// The scene of a die on a map: the board, the die on its cell, and the close-up of the two numbers that it hides.
import type { Die, Direction, Face, Patch, Point } from '../../../common/engine';
import { drawAxes } from '../scene/axes';
import { between, cellCentre, drawWall } from '../scene/board';
import { type BoardView, DIE_SIZE, frameBoard, groundInView, visibleCells } from '../scene/board-view';
import { boxAround } from '../scene/boxes';
import { drawUnderside, drawValue, type Square, stageAreas } from '../scene/close-up';
import { type Cube, centreOver, drawShadow } from '../scene/cube';
import { ease, thereAndBack, topple } from '../scene/motion';
import { SideNet } from '../scene/Net';
import { BY_SIDE, journeys, slide } from '../scene/net-layout';
import type { Colour } from '../scene/palette';
import { centreTravel, faceText, NORMALS, type Pose } from '../scene/pose';
import { type Crop, type Grip, panel, type Shape } from '../scene/shapes';
import type { NetPlan } from '../scene/unfolding';
import { along, dot, type Vec3 } from '../scene/vectors';
import type { NetProps } from './descriptor';
import { differ, differenceRings, drawDieIn } from './shared-scene';
import type { Shot } from './shot';

type OnMap = { map: Patch };

/** Where the die is and what it hides, at one point of a step. */
export interface Standing {
  at: Point;
  die: Die;
  cell: number | undefined;
}

export const Net = ({ moment, ...rest }: NetProps<unknown>) => SideNet({ pose: moment.pose, ...rest });

/**
 * The board as the camera sees it, while the die is `progress` of the way through its roll from one cell to the next.
 * It is centred on the cell being edited, or else on `focus`, or else on the die.
 */
export function viewBoard<S extends OnMap>(shot: Shot<S>, from: Point, to: Point, progress: number, focus?: Point) {
  const { moment, viewport, selected, palette, words } = shot;
  const { scene, band } = stageAreas(viewport);
  const roll = moment.beats.findIndex(({ kind }) => kind === 'roll');
  // The camera follows in the beat after the roll, so the board lies still under a finger.
  const followed = between(from, to, ease(moment.phase - Math.min(roll + 1, moment.beats.length - 1)));
  const cell = selected ?? focus;
  const view = frameBoard(scene, viewport, moment.step.map, cell ? cellCentre(cell) : followed);
  const window = visibleCells(view);
  const seen = shot.stepIn(window);
  return {
    view,
    band,
    seen,
    rivalSeen: shot.rivalStepIn?.(window),
    /** The point under the die. */
    ground: between(from, to, centreTravel(topple(progress))),
    /** Past the top of its roll, the die counts as being on the next cell. */
    hasCrossed: topple(progress) > 0.5,
    /** The axes, and the empty band that cuts the board off above the close-up. */
    drawSurround: (firstIndex: number, die: Point, rival: Point | undefined): Shape[] => [
      panel(band, palette.backdrop),
      ...drawAxes(view, { map: seen.map, firstIndex, die, rival, north: words.common.north, palette }),
    ],
  };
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
  return { ...rings, ...(!moment.pose.motion && differenceRings(standing.die, rival?.die, palette)) };
}

/** How far a die tips before a wall stops it. */
const LEAN = 0.14;

/** How the die is tipped from where it stands, by a push or a bump, and how high the wall in its way has risen. */
function tipOf({ moment }: Shot<OnMap>, { standing, bump }: DieOnMap) {
  const { push } = moment.hand;
  if (push) {
    const [east, , south] = along(cellCentre(standing.at), NORMALS[push.direction], 1);
    const { rows, columns } = moment.step.map;
    const wall = east < 0 || south < 0 || east >= columns || south >= rows ? ease(push.t, 0, 0.3) : undefined;
    return { direction: push.direction, t: wall === undefined ? push.t : LEAN * wall, wall };
  }
  const t = bump && !moment.pose.motion ? LEAN * thereAndBack(ease(bump.t, 0.15, 0.8)) : 0;
  return bump && { direction: bump.wall, t, wall: ease(bump.t, 0, 0.25) };
}

/** What the page needs to know of a frame: where the die is held, and what of the map is in view. */
function handlesOf({ moment }: Shot<OnMap>, view: BoardView, cell: Point, centre: Vec3): Shape[] {
  const { lens } = view;
  const way = (direction: Direction) => lens.vector(NORMALS[direction]);
  const grip: Grip = {
    kind: 'grip',
    box: boxAround(lens.point(centre), lens.scale * 1.15, lens.scale * 1.4),
    ways: { north: way('north'), east: way('east'), south: way('south'), west: way('west') },
    cell,
  };
  const { rows, columns } = moment.step.map;
  const crop: Crop = { kind: 'crop', rows, columns, corners: groundInView(view), die: centre };
  return view.isCut ? [grip, crop] : [grip];
}

/** The die on `board`, under `over`. A click on it means the cell that it stands on. */
export function drawDieOnMap(shot: Shot<OnMap>, view: BoardView, die: DieOnMap, board: Shape[], over: Shape[]) {
  const { moment, palette } = shot;
  const { lens } = view;
  const { standing, hasPips } = die;
  const tip = tipOf(shot, die);
  const pose = tip?.t ? { ...moment.pose, motion: tip.direction, t: tip.t } : moment.pose;
  const ground = tip ? along(die.ground, NORMALS[tip.direction], centreTravel(tip.t)) : die.ground;
  const centre = centreOver(ground, DIE_SIZE, pose);

  const wall = tip?.wall ? drawWall(lens, standing.at, tip.direction, tip.wall, palette) : [];
  const isWallNear = !!tip && dot(NORMALS[tip.direction], lens.towardsViewer) > 0;
  const setting = {
    behind: [...board, ...drawShadow(lens, ground, DIE_SIZE, pose), ...(isWallNear ? [] : wall)],
    inFront: [...(isWallNear ? wall : []), ...over, ...handlesOf(shot, view, standing.at, centre)],
  };
  const cube: Cube = {
    centre,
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
