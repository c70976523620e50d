// What the two problems with a die on a map have in common.
//
// The rules are about two numbers that a standing die hides. So whenever it is still, it is lifted, and its
// bottom face and its cell stand side by side beneath it. It comes down to roll.
import { type Die, type Direction, FACES, type Patch, type Point } from '../../../checker/engine';
import { drawAxes, drawGutters } from '../scene/axes';
import { type Cover, cellCentre } from '../scene/board';
import { frameBoard, visibleCells } from '../scene/board-view';
import { type Box, boxAround, labelBox } from '../scene/boxes';
import { along, type Lens } from '../scene/camera';
import { cardSize, drawCards, type Row, rowBox, signGap } from '../scene/cards';
import { drawCube, drawShadow, NORMALS, type Pose, type Tints } from '../scene/cube';
import { clamp, ease, thereAndBack } from '../scene/motion';
import { type Callout, calloutLabel, drawCompass, takenCorners } from '../scene/overlays';
import { type Colour, css, type Palette, WHITE } from '../scene/palette';
import type { Shape, Vec3 } from '../scene/shapes';
import type { Moment } from './moment';
import type { Shot } from './shot';

/** Smaller than a cell, so that the numbers around it stay in sight. */
const DIE_SIZE = 0.66;
/** Time for the die to come down, roll and be lifted again. */
export const ROLL_MS = 1150;
/** The share of that beat in which it comes down, and again in which it is lifted. */
const LIFTING = 0.22;

export const coordinates = ({ row, column }: Point, firstIndex: number) =>
  `(${row + firstIndex}, ${column + firstIndex})`;

/** Where the die is and what it hides, at one point of a step. */
export interface Standing {
  at: Point;
  die: Die;
  cell: number | undefined;
}

/** How far the die is through the part of a beat that it spends on the ground. */
export const groundedPart = (progress: number) => clamp((progress - LIFTING) / (1 - 2 * LIFTING), 0, 1);

/** 1 while the die is lifted. It comes down as a step begins, and goes up as the beat of `progress` ends. */
export const liftAt = ({ phase }: Moment<unknown>, progress: number) =>
  1 - ease(phase, 0, LIFTING) + ease(progress, 1 - LIFTING, 1);

/** The pose of a die whose roll waits until it is down. */
export function groundedPose(moment: Moment<unknown>): Pose {
  const part = groundedPart(moment.t);
  if (!moment.beat.turns.length) return moment.pose;
  return part ? moment.at(moment.index + part).pose : { die: moment.beat.from, t: 0 };
}

/** The board as the camera sees it, centred on the cell being edited or else on `focus`. */
export function viewBoard<S extends { map: Patch }>(shot: Shot<S>, focus: Vec3) {
  const { moment, viewport, selected } = shot;
  const lens = frameBoard(viewport, moment.step.map, selected ? cellCentre(selected) : focus);
  const window = visibleCells(lens);
  return { lens, seen: shot.stepIn(window), rivalSeen: shot.rivalStepIn?.(window) };
}

/** Where a lifted die and its two cards are on the screen. */
export interface Stand {
  ground: Vec3;
  row: Row;
  /** Up the screen, in cells. That is a lift from any side, and a step aside when seen from above. */
  rise: number;
  boxes: Box[];
  covers: Cover[];
}

export function standOn(lens: Lens, ground: Vec3, lift: number): Stand {
  const { scale, yaw, pitch } = lens;
  const [x, y] = lens.point(ground);
  const size = cardSize(scale);
  const row: Row = { centre: [x, y + scale * 0.07], size, gap: signGap(size), count: 2 };
  const width = DIE_SIZE * (Math.abs(Math.sin(yaw)) + Math.abs(Math.cos(yaw)));
  const depth = width * Math.sin(pitch);
  const height = depth + DIE_SIZE * Math.cos(pitch);
  const rise = size / 2 / scale + depth / 2 - 0.04;
  const middle = y - (rise + (height - depth) / 2) * scale;
  const boxes = [rowBox(row), boxAround([x, middle], width * scale, height * scale)];
  return { ground, row, rise, boxes, covers: [{ at: [x, middle], radius: 0.85 * lift }] };
}

export interface DieStyle {
  standing: Standing;
  /** The same of a compared run. */
  rival: Standing | undefined;
  pose: Pose;
  lift: number;
  /** The wall that it leans against and falls back from, and how far through that it is. */
  bump?: { wall: Direction; t: number } | undefined;
  tints?: Tints;
  cellFill?: Colour | undefined;
  cellCaption?: string | undefined;
}

export function differingFaces(die: Die, rival: Die | undefined, palette: Palette): Tints {
  const faces = FACES.filter((face) => rival && rival[face] !== die[face]);
  const tint = { amount: 1, colour: palette.differsSoft, outline: palette.differs };
  return Object.fromEntries(faces.map((face) => [face, tint]));
}

/** The die with its shadow and its cards. A click on it means the cell that it stands for. */
export function drawDie(lens: Lens, shot: Shot<unknown>, { ground, row, rise }: Stand, style: DieStyle): Shape[] {
  const { palette, words } = shot;
  const { standing, rival, lift, bump } = style;
  const lean = bump && !style.pose.motion ? thereAndBack(bump.t) * 0.16 : 0;
  const leaning = bump && lean ? bump.wall : undefined;
  const pose = leaning ? { ...style.pose, motion: leaning, t: lean } : style.pose;
  const foot = along(leaning ? along(ground, NORMALS[leaning], lean * 0.8) : ground, lens.up, rise * lift);

  const bottom = {
    value: standing.die.bottom,
    fill: palette.bottom,
    caption: words.common.faces.bottom,
    differs: rival && rival.die.bottom !== standing.die.bottom,
    from: lens.level(foot, DIE_SIZE * 0.9),
  };
  const cell = {
    value: standing.cell,
    fill: style.cellFill ?? palette.tile,
    caption: style.cellCaption ?? words.common.cell,
    differs: rival && rival.cell !== standing.cell,
    from: lens.level(ground, DIE_SIZE * 0.9),
  };
  const target = { cell: standing.at };
  const tints = { ...style.tints, ...(!pose.motion && differingFaces(standing.die, rival?.die, palette)) };
  return [
    ...drawShadow(lens, ground, DIE_SIZE, pose, lift),
    // The underside shows as a rim, in the colour of the card that has come from it.
    {
      ...lens.level(along(foot, lens.up, -0.06 * lift), DIE_SIZE),
      radius: 0.12,
      fill: css(palette.bottom),
      alpha: lift,
    },
    ...drawCards(row, [bottom, cell], lift, palette).map((card) => ({ ...card, target })),
    ...drawCube(lens, { foot, size: DIE_SIZE, pose, colour: shot.dieColour, ink: WHITE, tints, target: () => target }),
  ];
}

interface Surround {
  map: Patch;
  firstIndex: number;
  die: Point;
  rival: Point | undefined;
  /** What the labels must keep clear of, besides the corners. */
  boxes: Box[];
  callout: Callout | undefined;
}

/** All that faces the viewer around a board. It is drawn last, so nothing covers it. */
export function drawSurround(lens: Lens, shot: Shot<unknown>, { boxes, callout, ...axes }: Surround): Shape[] {
  const { viewport, palette, words } = shot;
  const callouts = callout?.alpha ? [calloutLabel(viewport, callout)] : [];
  const obstacles = [...boxes, ...takenCorners(viewport), ...callouts.map(labelBox)];
  return [
    ...drawGutters(lens, axes.map, palette),
    ...drawCompass(lens, words.common.north, palette),
    ...callouts,
    ...drawAxes(lens, { ...axes, obstacles, palette }),
  ];
}
