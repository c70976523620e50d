import type { CopyingStep, Point } from '../../../../common/engine';
import { drawBoard, samePoint } from '../../scene/board';
import { DIE_SIZE } from '../../scene/board-view';
import { betweenSlots, drawEmpty, drawSign, drawValue, layCloseUp, SIGN_GAP, type Square } from '../../scene/close-up';
import { ease, lerp2 } from '../../scene/motion';
import { badge, faded, label, partOf, type Shape } from '../../scene/shapes';
import { along, UP, type Vec2 } from '../../scene/vectors';
import { ARRIVAL } from '../moment';
import { type DieOnMap, drawDieOnMap, drawHidden, type Standing, viewBoard } from '../rolling-scene';
import { differ } from '../shared-scene';
import type { Shot } from '../shot';

export { Net } from '../rolling-scene';

type Part = 'before' | 'landed' | 'copied';

function standingOf({ at, die, cell, event }: CopyingStep, part: Part): Standing {
  if (!event || part === 'copied') return { at, die, cell };
  if (part === 'before') return { at: event.from, die: event.dieBefore, cell: event.fromCell };
  return { at, die: event.rolled, cell: event.exchange?.cellBefore ?? cell };
}

/** A step's map is the one after its copy, so until then one cell has its earlier value. */
function cellValue({ at, event, map }: CopyingStep, part: Part, cell: Point, offset: number): number | undefined {
  const isPending = part !== 'copied' && samePoint(cell, at);
  return (isPending ? event?.exchange?.cellBefore : undefined) ?? map.values[offset];
}

export function draw(shot: Shot<CopyingStep>): Shape[] {
  const { moment, palette, selected, words } = shot;
  const { at, event } = moment.step;
  const from = event?.from ?? at;
  const isBlocked = !!event && !event.exchange;
  const moving = moment.progress(isBlocked ? 'wall' : 'roll');
  const { view, band, seen, rivalSeen, ground, hasCrossed, drawSurround } = viewBoard(shot, from, at, moving);

  let part: Part = moment.progress('copy') < ARRIVAL ? 'landed' : 'copied';
  if (!hasCrossed) part = 'before';
  const die: DieOnMap = {
    ground,
    standing: standingOf(seen, part),
    rival: rivalSeen && standingOf(rivalSeen, part),
    hasPips: false,
    bump: isBlocked && samePoint(from, at) ? { wall: event.command.direction, t: moving } : undefined,
    rings: moment.during('print') ? { top: palette.countedEdge } : {},
  };
  const board = drawBoard(view, seen.map, {
    palette,
    selected,
    die: ground,
    restyle(cell, offset) {
      const value = cellValue(seen, part, cell, offset);
      const differs = rivalSeen && differ(value, cellValue(rivalSeen, part, cell, offset));
      return differs ? { value, fill: palette.differsSoft, outline: palette.differs, isBold: true } : { value };
    },
  });
  const surround = drawSurround(0, die.standing.at, die.rival?.at);

  const { stage } = words;
  const plans = {
    bottom: { label: stage.bottom },
    cell: { label: stage.cell, gap: SIGN_GAP + 0.15 },
    output: { label: stage.output, gap: 0.7 },
  };
  const { shapes: card, slots } = layCloseUp(shot, band, plans);
  const top = shot.unfolded ? slots.output.centre : view.lens.point(along(ground, UP, DIE_SIZE));
  return [
    ...drawDieOnMap(shot, view, die, board, surround),
    ...partOf('closeUp', [
      ...card,
      ...drawHidden(shot, slots, die),
      ...drawTransfer(shot, slots),
      ...drawOutput(shot, slots.output, top, rivalSeen),
    ]),
  ];
}

/** The value that travels between the bottom face and the cell. */
function drawTransfer({ moment, palette }: Shot<CopyingStep>, slots: Record<'bottom' | 'cell', Square>): Shape[] {
  const { event } = moment.step;
  const t = moment.progress('copy');
  if (!event?.exchange?.transfer || !t) return [];
  const isToCell = event.exchange.transfer === 'toCell';
  const [from, to] = isToCell ? [slots.bottom, slots.cell] : [slots.cell, slots.bottom];
  const value = isToCell ? event.rolled.bottom : event.exchange.cellBefore;
  const { centre, size } = betweenSlots(from, to);
  const arrow = drawSign({ centre: [centre[0], centre[1] + size * 0.2], size }, isToCell ? '→' : '←', palette);
  // The arrow keeps the value, or a cleared cell would seem to have sent the 0 that it now shows.
  const kept = label(String(value), [centre[0], centre[1] - size * 0.22], size * 0.38, palette.ink);
  const at = lerp2(from.centre, to.centre, ease(t, 0.12, ARRIVAL));
  return [
    ...faded(arrow, ease(t, 0.55, 0.8)),
    ...faded([kept], ease(t, 0.8, 1)),
    ...faded([badge(String(value), at, size * 0.6, palette.ink)], ease(t, 0, 0.1) - ease(t, ARRIVAL, 0.85)),
  ];
}

/** The printed value comes down from the top of the die. */
function drawOutput({ moment, palette }: Shot<CopyingStep>, slot: Square, top: Vec2, rival?: CopyingStep): Shape[] {
  const { event } = moment.step;
  const printed = event?.command.printed;
  const outline = rival && rival.event?.command.printed !== printed ? palette.differs : undefined;
  const t = moment.during('print');
  if (event && printed === undefined && moment.t > ARRIVAL)
    return drawValue(slot, { text: '–', fill: palette.emptyTile, outline });
  if (printed === undefined || !t) return drawEmpty(slot, palette);
  if (t >= 0.85) return drawValue(slot, { text: String(printed), fill: palette.counted, outline });
  const at = lerp2(top, slot.centre, ease(t, 0.15, 0.85));
  return [
    ...drawEmpty(slot, palette),
    ...faded([badge(String(printed), at, slot.size * 0.62, palette.counted)], ease(t, 0, 0.12)),
  ];
}
