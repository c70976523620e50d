import type { Direction, ScoringStep } from '../../../../checker/engine';
import { comparison } from '../../../../checker/words/symbols';
import { between, cellCentre, drawBoard, drawWall } from '../../scene/board';
import { drawSign } from '../../scene/cards';
import { ease } from '../../scene/motion';
import type { Callout } from '../../scene/overlays';
import type { Shape } from '../../scene/shapes';
import {
  drawDie,
  drawSurround,
  groundedPart,
  groundedPose,
  liftAt,
  type Standing,
  standOn,
  viewBoard,
} from '../rolling';
import type { Shot } from '../shot';
import { drawMarks, regionStyle, searchOf } from './region';
import { drawHeading, drawTrail, headingAngle } from './way';

type Part = 'before' | 'landed' | 'turned';

function standingOf({ state, cell, cellBefore, event }: ScoringStep, part: Part): Standing & { heading: Direction } {
  if (!event) return { ...state, cell };
  if (part === 'before') return { ...event.before, cell: cellBefore };
  // What is compared is the cell, unless a mistake compares something else.
  return part === 'landed' ? { ...event.landed, cell } : { ...state, cell: event.compared };
}

export function draw(shot: Shot<ScoringStep>): Shape[] {
  const { moment, palette, selected, words } = shot;
  const { state, event, trail, cell } = moment.step;
  const rolling = event ? moment.progress('roll') : 1;
  const travelled = ease(groundedPart(rolling));
  const lift = event ? liftAt(moment, rolling) : 1;
  const turning = moment.during('turn');
  const ground = between(event?.before.at ?? state.at, state.at, travelled);
  const search = searchOf(shot);
  const { lens, seen, rivalSeen } = viewBoard(shot, search?.current ? cellCentre(search.current) : ground);

  let part: Part = turning ? 'turned' : 'landed';
  if (travelled < 0.5) part = 'before';
  const standing = standingOf(seen, part);
  const rival = rivalSeen && standingOf(rivalSeen, part);
  const stand = standOn(lens, ground, lift);
  const headsElsewhere = rival && rival.heading !== standing.heading;
  const arrow = drawHeading(
    lens,
    stand,
    headingAngle(moment),
    headsElsewhere ? palette.differs : palette.trail,
    palette,
  );
  const styleOf = search && regionStyle(search, palette);
  const board = drawBoard(lens, seen.map, {
    palette,
    selected,
    covers: search?.current ? [] : [...stand.covers, arrow.cover],
    lifted: lift && !search?.current ? standing.at : undefined,
    restyle: (point, offset) => (seen.region[offset] ? styleOf?.(point) : undefined),
  });
  const marks = search ? drawMarks(lens, search, search.current ? undefined : stand, palette) : [];
  const surround = { map: seen.map, firstIndex: 1, rival: rival?.at };

  // A search by hand is about the map alone, and the die would hide some of it.
  if (search?.current) {
    const callout = { text: `C = ${search.counted}`, plate: palette.counted, alpha: 1 };
    return [...board, ...marks, ...drawSurround(lens, shot, { ...surround, die: search.current, boxes: [], callout })];
  }

  const bouncing = moment.during('bounce');
  const bump = event && bouncing ? { wall: event.before.heading, t: ease(bouncing, 0.2, 0.75) } : undefined;
  return [
    ...board,
    ...drawTrail(lens, trail, travelled, palette),
    ...(bump ? [drawWall(lens, standing.at, bump.wall, ease(bouncing, 0, 0.3), palette)] : []),
    ...arrow.shapes,
    ...drawDie(lens, shot, stand, {
      standing,
      rival,
      pose: moment.beat.kind === 'roll' ? groundedPose(moment) : moment.pose,
      lift,
      bump,
      cellFill: styleOf?.(standing.at)?.fill,
      cellCaption: turning && standing.cell !== cell ? words.scoring.beats.score : undefined,
    }),
    ...marks,
    ...(event && turning ? drawSign(stand.row, comparison(event), ease(turning, 0, 0.25), palette) : []),
    ...drawSurround(lens, shot, {
      ...surround,
      die: standing.at,
      boxes: [...stand.boxes, ...arrow.boxes],
      callout: calloutOf(shot, rivalSeen),
    }),
  ];
}

/** The move's points. They stay through the turn, since the region that they come from does. */
function calloutOf({ moment, palette }: Shot<ScoringStep>, rival: ScoringStep | undefined): Callout | undefined {
  const { event } = moment.step;
  if (!event) return undefined;
  const differs = rival && rival.event?.score !== event.score;
  return {
    text: `${event.cell} × ${event.regionSize} = ${event.score}`,
    plate: differs ? palette.differs : palette.counted,
    alpha: ease(moment.progress('score'), 0.6, 0.9),
  };
}
