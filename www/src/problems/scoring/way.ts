// The way that the die has come, and the arrows that show where it is heading.
import type { Direction, Point, ScoringStep } from '../../../../common/engine';
import { between } from '../../scene/board';
import { DIE_SIZE } from '../../scene/board-view';
import type { Lens } from '../../scene/camera';
import type { Square } from '../../scene/close-up';
import { clamp, ease, lerp2 } from '../../scene/motion';
import { type Colour, css, type Palette } from '../../scene/palette';
import { NORMALS } from '../../scene/pose';
import { type Path, solid } from '../../scene/shapes';
import { along, dot, UP, type Vec2, type Vec3, wrapped } from '../../scene/vectors';
import type { Moment } from '../moment';

/** A mark of the trail fades away over this many moves. */
const TRAIL_MOVES = 5;
const BEND_POINTS = 9;

const angleOf = (direction: Direction) => Math.atan2(NORMALS[direction][2], NORMALS[direction][0]);

/** The shorter way round from one heading to another. */
const sweep = (from: Direction, to: Direction) => wrapped(angleOf(to) - angleOf(from));

export function headingAt(moment: Moment<ScoringStep>): Direction {
  const { state, event } = moment.step;
  if (!event || moment.progress('turn') > 0.5) return state.heading;
  return moment.progress('bounce') > 0.5 ? event.landed.heading : event.before.heading;
}

/** The heading before this move's turn, and now. Both are clockwise from east. */
export function headingAngles(moment: Moment<ScoringStep>): { before: number; now: number } {
  const { state, event } = moment.step;
  if (!event) return { before: angleOf(state.heading), now: angleOf(state.heading) };
  const bounce = sweep(event.before.heading, event.landed.heading) * ease(moment.progress('bounce'), 0.55, 1);
  const before = angleOf(event.before.heading) + bounce;
  return { before, now: before + sweep(event.landed.heading, state.heading) * ease(moment.progress('turn'), 0.3, 1) };
}

/** An arrowhead just outside the die's outline. Behind the die it stands higher, so that it still shows. */
export function drawHeading(lens: Lens, ground: Vec3, angle: number, colour: Colour, palette: Palette): Path[] {
  const forward: Vec3 = [Math.cos(angle), 0, Math.sin(angle)];
  const sideways: Vec3 = [-forward[2], 0, forward[0]];
  const { yaw } = lens.angles;
  const towards: Vec3 = [Math.sin(yaw), 0, Math.cos(yaw)];
  const away = -dot(forward, towards);
  const edge = DIE_SIZE / 2 / Math.max(Math.abs(forward[0]), Math.abs(forward[2]));
  const behind = ease(away, 0.4, 0.8);
  const raised = along(along(ground, forward, edge + 0.08), UP, DIE_SIZE * behind);
  // Behind the die it keeps clear of the next cell's number, and beside it, of the die's near corner.
  const base = along(along(raised, lens.right, 0.3 * behind), towards, clamp(away, 0, 0.3) * (1 - behind));
  const point = (ahead: number, aside: number) => lens.point(along(along(base, forward, ahead), sideways, aside));
  // In the first row it would reach over the stage's top edge.
  const lowered = Math.max(0, 0.04 * lens.scale - point(0.17, 0)[1]);
  const outline = [point(0.17, 0), point(0, 0.135), point(0.025, 0), point(0, -0.135)];
  const points = outline.map(([x, y]): Vec2 => [x, y + lowered]);
  // A halo parts it from the cells beneath.
  return [solid(points, palette.tile, 0.08 * lens.scale), solid(points, colour, 0.04 * lens.scale)];
}

/** As on a road sign: an arrow that comes in along the old heading and leaves along the new one. */
export function drawTurnSign({ centre, size }: Square, before: number, now: number, colour: Colour): Path[] {
  const from = ([x, y]: Vec2, angle: number, distance: number): Vec2 => [
    x + Math.cos(angle) * distance * size,
    y + Math.sin(angle) * distance * size,
  ];
  // The bend moves off the middle, so that the whole arrow stays centred.
  const bend = from(from(centre, before, 0.17), now, -0.17);
  const length = 0.32 + 0.12 * Math.abs(Math.sin(now - before));
  const tail = from(bend, before, -length);
  const tip = from(bend, now, length + 0.04);
  const neck = from(tip, now, -0.22);
  const curve = Array.from({ length: BEND_POINTS }, (_, index) => {
    const t = index / (BEND_POINTS - 1);
    return lerp2(lerp2(tail, bend, t), lerp2(bend, neck, t), t);
  });
  const head = [tip, from(neck, now + Math.PI / 2, 0.16), from(neck, now - Math.PI / 2, 0.16)];
  return [{ kind: 'path', points: curve, stroke: css(colour), width: size * 0.11 }, solid(head, colour, size * 0.05)];
}

/** Small chevrons on the borders that the die has crossed, which leave the numbers clear. */
export function drawTrail(lens: Lens, trail: Point[], travelled: number, palette: Palette): Path[] {
  return trail.slice(1).map((to, index) => {
    const from = trail[index] ?? to;
    const movesSince = trail.length - 2 - index;
    const strength = movesSince ? 1 - (movesSince - 1 + travelled) / TRAIL_MOVES : travelled;
    const sideways: Vec3 = [from.row - to.row, 0, to.column - from.column];
    const wing = (way: number) => lens.point(along(between(from, to, 0.465), sideways, 0.075 * way));
    const points = [wing(-1), lens.point(between(from, to, 0.545)), wing(1)];
    const alpha = 0.7 * clamp(strength, 0, 1);
    return { kind: 'path', points, stroke: css(palette.trail), width: lens.scale * 0.032, alpha };
  });
}
