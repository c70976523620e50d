import type { CopyingStep, Exchange } from '../../engine';
import { between, cellCentre, drawAxes, drawBoard, drawWall, samePoint } from '../../scene/board';
import { along, type Lens, UP } from '../../scene/camera';
import { ease } from '../../scene/motion';
import { drawCallout, drawCompass, labelSize } from '../../scene/overlays';
import { BLACK, css, mix, type Palette, WHITE } from '../../scene/palette';
import type { Shape, Vec3 } from '../../scene/shapes';
import { ARRIVAL } from '../moment';
import { bumping, drawDie, viewBoard } from '../rolling';
import type { Shot } from '../shot';

export function draw(shot: Shot<CopyingStep>): Shape[] {
  const { moment, viewport, palette, dieColour, selected, words } = shot;
  const { at, event } = moment.step;
  const { exchange } = event ?? {};
  const travelled = ease(moment.progress(exchange ? 'roll' : 'wall'));
  const ground = between(event?.from ?? at, at, travelled);
  const { lens, seen } = viewBoard(shot, ground);
  const { map } = seen;
  const rivalValues = shot.lookAtRival?.(map.window).map.values ?? map.values;

  // The die hops, to show the cell that it trades with. Seen from above, it has to step aside too.
  const copying = moment.progress('copy');
  const hop = ease(copying, 0, 0.25) - ease(copying, 0.78, 1);
  const raised = along(along(ground, UP, hop * 0.75), lens.up, hop * 0.62);
  const { foot, pose } = event
    ? bumping(raised, moment.pose, event.command.direction, moment.during('wall'))
    : { foot: raised, pose: moment.pose };
  const printing = ease(moment.during('print'), 0, 0.4);

  const shapes = drawBoard(lens, map, {
    palette,
    selected,
    restyle: (cell, offset) => {
      const differs = rivalValues[offset] !== map.values[offset];
      if (!exchange || !samePoint(cell, at))
        return differs ? { fill: palette.glow, ink: BLACK, ringed: true } : undefined;
      const value = copying < ARRIVAL ? exchange.cellBefore : exchange.cell;
      return hop ? { value, fill: mix(value ? palette.tile : palette.emptyTile, palette.glow, hop * 0.35) } : { value };
    },
  });
  shapes.push(...drawAxes(lens, map, 0, travelled < 0.5 && event ? event.from : at, palette));
  const blocked = event && !exchange ? ease(moment.progress('wall'), 0, 0.5) : 0;
  if (event && blocked) shapes.push(drawWall(lens, event.from, event.command.direction, blocked, palette));
  const tints = { top: { amount: printing, colour: palette.glow } };
  shapes.push(...drawDie(lens, ground, at, { foot, pose, colour: dieColour, tints }));

  if (exchange && hop)
    shapes.push(...drawTransfer(lens, exchange, event?.rolled.bottom ?? 0, [cellCentre(at), foot], copying, palette));
  if (printing) {
    const text = words.copying.printed(moment.step.die.top);
    shapes.push(...drawCallout(viewport, { text, plate: palette.ink, ink: palette.backdrop, alpha: printing }));
  } else if (blocked) {
    shapes.push(
      ...drawCallout(viewport, { text: words.copying.beats.wall, plate: palette.wall, ink: WHITE, alpha: blocked }),
    );
  }
  return [...shapes, ...drawCompass(lens, words.common.north, palette)];
}

/** The value on its way between the cell and the bottom face. */
function drawTransfer(
  lens: Lens,
  exchange: Exchange,
  bottom: number,
  [cell, face]: [Vec3, Vec3],
  t: number,
  palette: Palette,
): Shape[] {
  if (!exchange.transfer) return [];
  const downwards = exchange.transfer === 'toCell';
  const way = ease(t, 0.3, ARRIVAL);
  const height = downwards ? 1 - way : way;
  return [
    {
      kind: 'label',
      at: lens.point(along(cell, along(face, cell, -1), height * 0.72)),
      text: String(downwards ? bottom : exchange.cellBefore),
      size: labelSize(lens) * 1.35,
      ink: css(BLACK),
      plate: css(palette.glow),
      alpha: ease(t, 0.18, 0.28) - ease(t, ARRIVAL, 0.8),
    },
  ];
}
