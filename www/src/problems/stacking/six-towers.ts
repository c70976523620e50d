// All six towers from the front, side by side: the numbers that each one adds, under its sum.
import type { Tower } from '../../../../common/engine';
import { type Box, boxAround, centreOf, widthInEms, widthOf } from '../../scene/boxes';
import { type Colour, css, faceColour, inkOn, mix } from '../../scene/palette';
import { faceText } from '../../scene/pose';
import { badge, faded, type Label, type Lie, label, panel, type Shape, upright } from '../../scene/shapes';
import type { Vec2 } from '../../scene/vectors';
import { type Frame, rivalOf, sumText } from './frame';
import { coloursOf, sumOf } from './towers';
import { type Chart, TOWERS } from './view';

/** Green is for a tower that gives the answer, once the last die is on. The watched one is merely dark. */
export function drawSum(frame: Frame, tower: Tower, at: Vec2, size: number): Label {
  const { moment, steps, isCounted, palette } = frame;
  const text = sumText(frame, tower);
  const rival = rivalOf(frame, tower);
  const best = moment.step.towers.find(({ firstBottom }) => firstBottom === moment.step.best);
  let plate = tower === frame.watched ? palette.ink : undefined;
  if (moment.step.index === steps && isCounted && tower.tried && tower.sum === best?.sum) plate = palette.counted;
  if (rival && !Number.isNaN(tower.sum) && sumText(frame, rival) !== text) plate = palette.differs;
  return plate ? badge(text, at, size, plate) : label(text, at, size, palette.ink);
}

/** Hides what has sunk below `top`. */
export const drawFooting = ({ viewport, view, palette }: Frame, top: number) =>
  panel({ left: view.band.left, top, right: viewport.width, bottom: viewport.height }, palette.backdrop);

/** The front of each die, in a pale lane as high as the tower will grow. Only the watched tower is in colour. */
function drawFronts(frame: Frame, chart: Chart, tower: Tower, column: Box): Shape[] {
  const { seen, steps, newest, dropped, palette } = frame;
  const { side, foot } = chart;
  const [x] = centreOf(column);
  const isWatched = tower === frame.watched;
  const padding = side * 0.06;
  const lane = {
    ...boxAround([x, 0], side + 2 * padding),
    top: Math.max(column.top, foot - steps * side) - padding,
    bottom: foot + padding,
  };
  const laneColour = mix(palette.backdrop, palette.slab, isWatched ? 1 : 0.4);

  const added = frame.addends(tower);
  const fronts = (tower.tried ? tower.dice : []).flatMap((die, offset) => {
    const level = seen.window.row + offset;
    const centre: Vec2 = [x, foot - (level + 0.5) * side];
    if (centre[1] - side / 2 > column.bottom) return [];
    const fill = isWatched ? faceColour(coloursOf(die, seen.nets[offset] ?? []).south) : palette.tile;
    const target = { level, face: 'south', value: die.south } as const;
    const front: Shape[] = [
      { kind: 'tile', ...upright(centre, side * 0.92), radius: 0.16, fill: css(fill), target },
      label(faceText(added[offset] as number), centre, side * 0.54, inkOn(fill)),
    ];
    return level < newest ? front : faded(front, level === newest ? dropped : 0);
  });
  const sunk = tower.tried && foot > column.bottom + 0.5 ? drawSunk(frame, chart, tower, lane, laneColour) : [];
  return [panel(lane, laneColour, side * 0.22), ...fronts, ...sunk];
}

/** Once a tower outgrows the chart, its lowest place holds the sum of all the dice that have sunk into it. */
function drawSunk(frame: Frame, chart: Chart, tower: Tower, lane: Box, fill: Colour) {
  const { seen, newest, isCounted, palette, addends } = frame;
  const { side, foot, area } = chart;
  const lowestShown = Math.round((foot - area.bottom) / side) + 1;
  const shown = addends(tower).slice(lowestShown - seen.window.row, newest + Number(isCounted) - seen.window.row);
  const text = faceText(shown.reduce((sum, added) => sum - added, sumOf(tower, isCounted)));
  const box = { ...lane, top: area.bottom - side, bottom: area.bottom + side };
  const size = Math.min(side * 0.44, (widthOf(area) / TOWERS - 2) / widthInEms(text));
  const at: Vec2 = [centreOf(lane)[0], area.bottom - side / 2];
  return [panel(box, fill), label(text, at, size, palette.muted)];
}

/** All of a tower's column picks it: its sum, its dice and its name. */
function targetOf({ firstBottom }: Tower, { left, right }: Box, top: number, bottom: number): Shape {
  const placement: Lie = { right: [right - left, 0], down: [0, bottom - top] };
  const centre = centreOf({ left, top, right, bottom });
  return { kind: 'tile', ...placement, centre, radius: 0, target: { tower: firstBottom } };
}

export function drawSixTowers(frame: Frame, chart: Chart): Shape[] {
  const { seen, steps, viewport, words, palette } = frame;
  const { area, labelSize, sumRows, side, foot } = chart;
  const columnWidth = widthOf(area) / TOWERS;
  const columnOf = ({ firstBottom }: Tower): Box => ({
    ...area,
    left: area.left + (firstBottom - 1) * columnWidth,
    right: area.left + firstBottom * columnWidth,
  });

  const widest = Math.max(...seen.towers.map((tower) => widthInEms(sumText(frame, tower)))) + 0.7;
  const size =
    sumRows === 1
      ? Math.min(labelSize * 1.3, (columnWidth * 0.97) / widest)
      : Math.min(labelSize * 1.1, (columnWidth * 1.6) / widest);
  const top = Math.max(area.top, foot - steps * side) - side * 0.1;

  const labels = seen.towers.flatMap((tower): Label[] => {
    const [x] = centreOf(columnOf(tower));
    const row = sumRows === 2 ? tower.firstBottom % 2 : 0;
    const sumAt: Vec2 = [Math.min(x, viewport.width - (widest * size) / 2), top - size * (0.85 + 1.55 * row)];
    const name = words.stacking.tower(tower.firstBottom);
    const text = widthInEms(name) * labelSize * 0.75 < columnWidth ? name : String(tower.firstBottom);
    const ink = tower === frame.watched ? palette.ink : palette.muted;
    const nameAt: Vec2 = [x, area.bottom + labelSize * 1.1];
    return [drawSum(frame, tower, sumAt, size), label(text, nameAt, labelSize * 0.85, ink)];
  });
  // While a face is being edited, a tap means that face.
  const pickable = frame.selected ? [] : seen.towers;
  return [
    ...seen.towers.flatMap((tower) => drawFronts(frame, chart, tower, columnOf(tower))),
    drawFooting(frame, area.bottom + side * 0.06),
    ...labels,
    ...pickable.map((tower) => targetOf(tower, columnOf(tower), top - size * 2 * sumRows, area.bottom + labelSize * 2)),
  ];
}
