// The way that the die has come, and the arrow that shows where it is heading.
import type { Direction, Point, ScoringStep } from '../../../../checker/engine';
import { between, type Cover } from '../../scene/board';
import { boxAround, isClear } from '../../scene/boxes';
import { along, dot, type Lens } from '../../scene/camera';
import { NORMALS } from '../../scene/cube';
import { clamp, ease } from '../../scene/motion';
import { type Colour, css, type Palette } from '../../scene/palette';
import type { Path, Vec3 } from '../../scene/shapes';
import type { Moment } from '../moment';
import type { Stand } from '../rolling';

/** A link of the trail fades away over this many moves. */
const TRAIL_MOVES = 8;

const angleOf = (direction: Direction) => Math.atan2(NORMALS[direction][2], NORMALS[direction][0]);

/** The shorter way round from one heading to another. */
function sweep(from: Direction, to: Direction): number {
  const angle = angleOf(to) - angleOf(from);
  return Math.atan2(Math.sin(angle), Math.cos(angle));
}

export function headingAngle(moment: Moment<ScoringStep>): number {
  const { state, event } = moment.step;
  if (!event) return angleOf(state.heading);
  const { before, landed } = event;
  const bounce = sweep(before.heading, landed.heading) * ease(moment.progress('bounce'), 0.55, 1);
  const turn = sweep(landed.heading, state.heading) * ease(moment.progress('turn'), 0.3, 1);
  return angleOf(before.heading) + bounce + turn;
}

/** An arrow on the ground, as near to the die as it can be while its head shows. */
export function drawHeading(lens: Lens, stand: Stand, angle: number, colour: Colour, palette: Palette) {
  const forward: Vec3 = [Math.cos(angle), 0, Math.sin(angle)];
  const sideways: Vec3 = [-forward[2], 0, forward[0]];
  const length = Math.max(0.26, 12 / lens.scale);

  // Behind the die it would have to stand on the next cell's number, so there it keeps to the side of its lane.
  const away = dot(forward, [-Math.sin(lens.yaw), 0, -Math.cos(lens.yaw)]);
  const side = clamp(dot(forward, lens.right) * 5 + 1, -1, 1);
  const lane = along(stand.ground, sideways, 0.36 * ease(away, 0.5, 0.85) * side);
  const point = (distance: number, aside = 0) => lens.point(along(along(lane, forward, distance), sideways, aside));
  const headAt = (distance: number) => [
    point(distance + length),
    point(distance, length * 0.45),
    point(distance + length * 0.2),
    point(distance, -length * 0.45),
  ];
  const shows = (distance: number) => headAt(distance).every((corner) => isClear(boxAround(corner, 3), stand.boxes));
  let distance = 0.58;
  while (!shows(distance)) distance += 0.5 / lens.scale;

  const head = headAt(distance);
  const shaft = [point(distance - length), point(distance + length * 0.3)];
  const width = length * lens.scale;
  const arrow = (stroke: string, spread: number): Path[] => [
    { kind: 'path', points: shaft, stroke, width: width * (0.2 + spread) },
    { kind: 'path', points: head, fill: stroke, stroke, width: width * (0.06 + spread) },
  ];
  const cover: Cover = { at: point(distance + length * 0.4), radius: 0.48 };
  return {
    // A halo parts it from the cell beneath.
    shapes: [...arrow(css(palette.tile), 0.16), ...arrow(css(colour), 0)],
    boxes: head.map((corner) => boxAround(corner, width * 0.6)),
    cover,
  };
}

/** Short links across the borders between cells, which leave their numbers clear. */
export function drawTrail(lens: Lens, trail: Point[], travelled: number, palette: Palette): Path[] {
  return trail.slice(1).map((to, index) => {
    const from = trail[index] ?? to;
    const movesSince = trail.length - 2 - index;
    const strength = movesSince ? 1 - (movesSince - 1 + travelled) / TRAIL_MOVES : travelled;
    const points = [lens.point(between(from, to, 0.38)), lens.point(between(from, to, 0.62))];
    const alpha = 0.6 * clamp(strength, 0, 1);
    return { kind: 'path', points, stroke: css(palette.trail), width: lens.scale * 0.065, alpha };
  });
}
