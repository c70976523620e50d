import type { Direction, Point, ScoringStep } from '../../engine';
import { between, drawAxes, drawBoard, drawWall } from '../../scene/board';
import { along, dot, type Lens, UP } from '../../scene/camera';
import { NORMALS } from '../../scene/cube';
import { clamp, ease, lerp } from '../../scene/motion';
import { drawCallout, drawCompass } from '../../scene/overlays';
import { BLACK, css, mix, type Palette } from '../../scene/palette';
import type { Shape, Vec3 } from '../../scene/shapes';
import type { Moment } from '../moment';
import { bumping, DIE_SIZE, drawDie, viewBoard } from '../rolling';
import type { Shot } from '../shot';

export function draw(shot: Shot<ScoringStep>): Shape[] {
  const { moment, viewport, palette, dieColour, selected, words } = shot;
  const { state, event, trail } = moment.step;
  const from = event?.before.at ?? state.at;
  const travelled = ease(moment.progress('roll'));
  const ground = between(from, state.at, travelled);
  const { lens, seen } = viewBoard(shot, ground);
  const { map, region } = seen;

  const scored = event ? moment.progress('score') : 0;
  const shapes = drawBoard(lens, map, {
    palette,
    selected,
    restyle: (cell, offset) => {
      if (!scored || !region[offset]) return undefined;
      // The light spreads outwards from the die.
      const delay = Math.min(0.5, 0.1 * Math.hypot(cell.row - state.at.row, cell.column - state.at.column));
      const lit = ease(scored, delay, delay + 0.3);
      return { fill: mix(palette.tile, palette.glow, lit), ink: lit > 0.5 ? BLACK : palette.ink, ringed: lit > 0.5 };
    },
  });
  shapes.push(
    ...drawTrail(lens, trail, travelled, palette),
    ...drawAxes(lens, map, 1, travelled < 0.5 ? from : state.at, palette),
  );

  const bouncing = moment.during('bounce');
  if (event && bouncing) shapes.push(drawWall(lens, from, event.before.heading, ease(bouncing, 0, 0.3), palette));
  const { foot, pose } = bumping(
    ground,
    moment.pose,
    event?.before.heading ?? state.heading,
    clamp(bouncing * 1.7, 0, 1),
  );
  shapes.push(
    ...drawDie(lens, ground, state.at, { foot, pose, colour: dieColour }),
    drawHeading(lens, ground, headingAngle(moment), travelled, palette),
  );

  if (event && scored) {
    const turning = moment.beat.kind === 'turn';
    const text = turning ? words.scoring.compared(event) : `${event.cell} × ${event.regionSize} = +${event.score}`;
    const callout = { text, plate: palette.ink, ink: palette.backdrop, alpha: ease(moment.t, 0, 0.3) };
    shapes.push(...drawCallout(viewport, callout));
  }
  return [...shapes, ...drawCompass(lens, words.common.north, palette)];
}

const angleOf = (direction: Direction) => Math.atan2(NORMALS[direction][2], NORMALS[direction][0]);

/** The shorter way round from one heading to another. */
function sweep(from: Direction, to: Direction): number {
  const angle = angleOf(to) - angleOf(from);
  return Math.atan2(Math.sin(angle), Math.cos(angle));
}

function headingAngle(moment: Moment<ScoringStep>): number {
  const { state, event } = moment.step;
  if (!event) return angleOf(state.heading);
  const { before, landed } = event;
  const bounce = sweep(before.heading, landed.heading) * ease(moment.progress('bounce'), 0.35, 1);
  return (
    angleOf(before.heading) + bounce + sweep(landed.heading, state.heading) * ease(moment.progress('turn'), 0.25, 1)
  );
}

function drawHeading(lens: Lens, ground: Vec3, angle: number, travelled: number, palette: Palette): Shape {
  const forward: Vec3 = [Math.cos(angle), 0, Math.sin(angle)];
  // Behind the die it would be hidden, so there it shrinks onto the top face, clear of the next cell's number.
  const away = Math.max(0, dot(forward, [-Math.sin(lens.yaw), 0, -Math.cos(lens.yaw)]));
  const behind = lens.viewport.camera.flat ? 0 : away * away;
  const base = along(ground, UP, DIE_SIZE * behind);
  const [near, wide] = [lerp(1, 0.46, behind), lerp(1, 0.75, behind)];
  const corner = (ahead: number, aside: number) =>
    lens.point(along(along(base, forward, ahead * near), [-forward[2], 0, forward[0]], aside * wide));
  const points = [corner(0.82, 0), corner(0.42, 0.27), corner(0.51, 0), corner(0.42, -0.27)];
  // In a roll, the top face's number passes under that place.
  const alpha = 1 - behind * (ease(travelled, 0, 0.1) - ease(travelled, 0.9, 1));
  const [fill, stroke] = [css(palette.heading), css(palette.tile)];
  return { kind: 'path', points, fill, stroke, width: lens.scale * 0.025, alpha };
}

/** Short links across the borders between cells, which leave their numbers clear. */
function drawTrail(lens: Lens, trail: Point[], travelled: number, palette: Palette): Shape[] {
  return trail.slice(1).map((to, index) => {
    const from = trail[index] ?? to;
    const age = trail.length - 2 - index + travelled - 1;
    const points = [lens.point(between(from, to, 0.34)), lens.point(between(from, to, 0.66))];
    const alpha = 0.75 * clamp(age < 0 ? travelled : 1 - age / 14, 0, 1);
    return { kind: 'path', points, stroke: css(palette.trail), width: lens.scale * 0.08, alpha };
  });
}
