import type { Direction, ScoringStep } from '../../../../common/engine';
import { comparison } from '../../../../common/words/symbols';
import { drawBoard } from '../../scene/board';
import { type Box, widthOf } from '../../scene/boxes';
import { betweenSlots, drawEmpty, drawSign, drawValue, layCloseUp, SIGN_GAP, type Square } from '../../scene/close-up';
import { ease } from '../../scene/motion';
import { faded, partOf, type Shape } from '../../scene/shapes';
import { type DieOnMap, drawDieOnMap, drawHidden, type Standing, viewBoard } from '../rolling-scene';
import type { Shot } from '../shot';
import type { OwnStep } from './own';
import { drawMarks, regionStyle, type SearchProgress, searchOf } from './region';
import { drawHeading, drawTrail, drawTurnSign, headingAngles } from './way';

type Part = 'before' | 'landed' | 'turned';

/** On a narrower stage the close-up has room for the points, but not for their working. */
const NARROWEST_WITH_WORKING = 280;
const WORKING_WIDTH = 2.7;

function standingOf({ state, cell, cellBefore, event }: ScoringStep, part: Part): Standing & { heading: Direction } {
  if (!event) return { ...state, cell };
  if (part === 'before') return { ...event.before, cell: cellBefore };
  // What is compared is the cell, unless a mistake compares something else.
  return part === 'landed' ? { ...event.landed, cell } : { ...state, cell: event.compared };
}

export function draw(shot: Shot<ScoringStep>): Shape[] {
  const { moment, palette, selected } = shot;
  const { state, event, trail } = moment.step;
  const from = event?.before.at ?? state.at;
  const rolling = moment.progress('roll');
  const search = searchOf(shot);
  const viewed = viewBoard(shot, from, state.at, rolling, search?.current);
  const { view, band, seen, rivalSeen, ground } = viewed;

  let part: Part = moment.progress('turn') ? 'turned' : 'landed';
  if (!viewed.hasCrossed) part = 'before';
  const standing = standingOf(seen, part);
  const rival = rivalSeen && standingOf(rivalSeen, part);
  const bouncing = moment.during('bounce');
  const bump = event && bouncing ? { wall: event.before.heading, t: bouncing } : undefined;
  const die: DieOnMap = { ground, standing, rival, hasPips: true, bump };
  const headsElsewhere = !!rival && rival.heading !== standing.heading;

  const styleOf = search && regionStyle(search, palette);
  const board = drawBoard(view, seen.map, {
    palette,
    selected,
    die: search?.current ? undefined : ground,
    restyle: (point, offset) => (seen.region[offset] ? styleOf?.(point) : undefined),
  });
  const marks = search ? drawMarks(view.lens, search, palette) : [];
  const surround = viewed.drawSurround(1, search?.current ?? standing.at, rival?.at);
  const closeUp = partOf('closeUp', drawCloseUp(shot, band, { die, search, headsElsewhere, rival: rivalSeen }));

  // A search by hand is about the map alone, and the die would hide some of it.
  if (search?.current) return [...board, ...marks, ...surround, ...closeUp];

  const colour = headsElsewhere ? palette.differs : palette.trail;
  const arrow = drawHeading(view.lens, ground, headingAngles(moment).now, colour, palette);
  // While the die is in the air, its own motion says where it is going.
  const arrowAlpha = 1 - ease(rolling, 0, 0.15) + ease(rolling, 0.8, 1) - ease(moment.hand.push?.t ?? 0, 0, 0.15);
  const under = [...board, ...drawTrail(view.lens, trail, ease(rolling), palette), ...marks];
  return [...drawDieOnMap(shot, view, die, under, [...faded(arrow, arrowAlpha), ...surround]), ...closeUp];
}

interface Shown {
  die: DieOnMap;
  search: SearchProgress | undefined;
  headsElsewhere: boolean;
  rival: ScoringStep | undefined;
}

/** From left to right it reads: the bottom is greater than the cell, so the heading turns. Then the points. */
function drawCloseUp(shot: Shot<ScoringStep>, band: Box, shown: Shown): Shape[] {
  const { moment, palette, words } = shot;
  const { die, search, headsElsewhere } = shown;
  const { event, cell } = moment.step;
  const { stage } = words;
  const turning = moment.during('turn');
  const scoreWidth = widthOf(band) < NARROWEST_WITH_WORKING ? 1.2 : WORKING_WIDTH;
  // A die that will not go where it is pushed shows why. At the start nothing has been compared yet.
  const isLit = !!moment.hand.push?.refusal && moment.step.index < shot.steps;
  const plans = {
    bottom: { label: stage.bottom, isLit: isLit && !!event },
    cell: { label: turning && die.standing.cell !== cell ? stage.score : stage.cell, gap: SIGN_GAP },
    heading: { label: stage.heading, gap: 0.7, isLit },
    score: { label: stage.score, gap: scoreWidth < WORKING_WIDTH ? 0.7 : 0.4, width: scoreWidth },
  };
  const { shapes: card, slots } = layCloseUp(shot, band, plans);
  const { before, now } = headingAngles(moment);
  const sign = event ? drawSign(betweenSlots(slots.bottom, slots.cell), comparison(event), palette) : [];
  return [
    ...card,
    ...drawHidden(shot, slots, die, search && palette.counted),
    ...faded(sign, ease(turning, 0, 0.25)),
    ...drawEmpty(slots.heading, palette),
    ...drawTurnSign(slots.heading, before, now, headsElsewhere ? palette.differs : palette.trail),
    ...drawScore(shot, slots.score, scoreWidth, shown),
  ];
}

/** The count of cells runs up as the region fills, and the product follows. */
function drawScore({ moment, palette }: Shot<OwnStep>, slot: Square, width: number, { search, rival }: Shown) {
  const { event, added = Number.NaN } = moment.step;
  if (added >= 0) {
    const outline = rival && rival.event?.score !== added ? palette.differs : undefined;
    return drawValue(slot, { text: `+${added}`, fill: palette.counted, outline, width });
  }
  if (!event || !search) return drawEmpty(slot, palette, width);
  const count = search.isDone ? event.regionSize : Math.ceil(search.counted);
  const working = `${event.cell} × ${count}`;
  let text = search.isDone ? `${working} = ${event.score}` : working;
  if (width < WORKING_WIDTH) text = search.isDone ? `+${event.score}` : `× ${count}`;
  const differs = search.isDone && rival && rival.event?.score !== event.score;
  return drawValue(slot, { text, fill: palette.counted, outline: differs ? palette.differs : undefined, width });
}
