import type { CopyingStep, Point } from '../../../../checker/engine';
import { between, drawBoard, drawWall, samePoint } from '../../scene/board';
import { cardCentre, drawSign, type Row, underSign } from '../../scene/cards';
import { ease, lerp2 } from '../../scene/motion';
import type { Callout } from '../../scene/overlays';
import { css, inkOn, type Palette } from '../../scene/palette';
import type { Shape } from '../../scene/shapes';
import { ARRIVAL } from '../moment';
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
  const { moment, palette, selected } = shot;
  const { at, event } = moment.step;
  const isBlocked = !!event && !event.exchange;
  const moving = event ? moment.progress(isBlocked ? 'wall' : 'roll') : 1;
  const grounded = groundedPart(moving);
  const lift = event ? liftAt(moment, moving) : 1;
  const copying = moment.progress('copy');
  const ground = between(event?.from ?? at, at, ease(grounded));
  const { lens, seen, rivalSeen } = viewBoard(shot, ground);

  let part: Part = copying < ARRIVAL ? 'landed' : 'copied';
  if (grounded < 0.5) part = 'before';
  const standing = standingOf(seen, part);
  const rival = rivalSeen && standingOf(rivalSeen, part);
  const stand = standOn(lens, ground, lift);

  const shapes = drawBoard(lens, seen.map, {
    palette,
    selected,
    covers: stand.covers,
    lifted: lift ? standing.at : undefined,
    restyle(cell, offset) {
      const value = cellValue(seen, part, cell, offset);
      const differs = rivalSeen && cellValue(rivalSeen, part, cell, offset) !== value;
      return differs ? { value, fill: palette.differsSoft, outline: palette.differs } : { value };
    },
  });

  const bump = isBlocked ? { wall: event.command.direction, t: grounded } : undefined;
  if (event && bump) shapes.push(drawWall(lens, event.from, bump.wall, ease(moving, 0, 0.4), palette));
  const tints = { top: { amount: ease(moment.during('print'), 0, 0.4), colour: palette.counted } };
  return [
    ...shapes,
    ...drawDie(lens, shot, stand, { standing, rival, pose: groundedPose(moment), lift, bump, tints }),
    ...drawTransfer(stand.row, moment.step, copying, palette),
    ...drawSurround(lens, shot, {
      map: seen.map,
      firstIndex: 0,
      die: standing.at,
      rival: rival?.at,
      boxes: stand.boxes,
      callout: calloutOf(shot, rivalSeen),
    }),
  ];
}

function calloutOf({ moment, palette, words }: Shot<CopyingStep>, rival: CopyingStep | undefined): Callout | undefined {
  const alpha = ease(moment.t, 0, 0.4);
  if (moment.beat.kind === 'wall') return { text: words.copying.beats.wall, plate: palette.wall, alpha };
  const printed = moment.step.event?.command.printed;
  if (moment.beat.kind !== 'print' || printed === undefined) return undefined;
  const differs = rival && rival.event?.command.printed !== printed;
  return { text: words.copying.printed(printed), plate: differs ? palette.differs : palette.counted, alpha };
}

/** The value that travels between the bottom's card and the cell's. */
function drawTransfer(row: Row, { event }: CopyingStep, t: number, palette: Palette): Shape[] {
  if (!event?.exchange?.transfer || !t) return [];
  const isToCell = event.exchange.transfer === 'toCell';
  const from = cardCentre(row, isToCell ? 0 : 1);
  const to = cardCentre(row, isToCell ? 1 : 0);
  const text = String(isToCell ? event.rolled.bottom : event.exchange.cellBefore);

  /** A half circle beneath the cards. */
  const arc = (way: number) => {
    const [x, y] = lerp2(from, to, (1 - Math.cos(way * Math.PI)) / 2);
    return [x, y + Math.sin(way * Math.PI) * row.size * 0.95] as const;
  };
  const value = { kind: 'label', text, plate: css(palette.ink), ink: css(inkOn(palette.ink)) } as const;
  const travelling = ease(t, 0, 0.1) - ease(t, ARRIVAL, 0.85);
  // The arrow keeps the value, or a cleared cell would seem to have sent the 0 that it now shows.
  return [
    { ...value, at: underSign(row), size: Math.max(9, row.size * 0.32), alpha: ease(t, 0.8, 1) },
    ...drawSign(row, isToCell ? '→' : '←', ease(t, 0, 0.15), palette),
    { ...value, at: arc(ease(t, 0.1, ARRIVAL)), size: row.size * 0.56, alpha: travelling },
  ];
}
