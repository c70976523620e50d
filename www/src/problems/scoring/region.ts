// The search that counts a region, drawn on its cells: counted ones are green, and those in the queue are pale.
import type { Point, ScoringStep, Visit } from '../../../../common/engine';
import type { CellStyle } from '../../scene/board';
import type { Lens } from '../../scene/camera';
import { clamp } from '../../scene/motion';
import { css, inkOn, mix, type Palette } from '../../scene/palette';
import type { Label } from '../../scene/shapes';
import type { Shot } from '../shot';

/** Above this, the cells' places in the search would take three digits. */
const MOST_NUMBERED = 99;
const SMALLEST_NUMBERED_CELL = 32;

export interface SearchProgress {
  /** Empty once the score's beat is over, since their order then no longer shows. */
  visits: readonly Visit[];
  /** How many cells have left the queue; a fraction while one is leaving. */
  counted: number;
  /** How many are counted or in the queue. */
  marked: number;
  isDone: boolean;
  /** The cell being looked at, while the search is stepped through by hand. */
  current?: Point | undefined;
}

export function searchOf({ moment, searched, search }: Shot<ScoringStep>): SearchProgress | undefined {
  const share = moment.progress('score');
  const isByHand = searched !== undefined;
  if (!moment.step.event || !(share || isByHand)) return undefined;
  const isDone = !isByHand && share === 1;
  const visits = isDone && !moment.during('score') ? [] : search();
  const counted = Math.min(searched ?? share * visits.length, visits.length);
  const latest = visits[Math.floor(counted) - 1];
  const current = isByHand ? (latest ?? visits[0])?.at : undefined;
  return { visits, counted, marked: latest?.marked ?? 1, isDone, current };
}

/** Gives the style of a cell of the region. */
export function regionStyle({ visits, counted, marked, isDone, current }: SearchProgress, palette: Palette) {
  const keyOf = ({ row, column }: Point) => `${row} ${column}`;
  const order = new Map(isDone ? [] : visits.slice(0, marked).map(({ at }, index) => [keyOf(at), index]));
  // A ring says what the colour says, for those who cannot tell the colour.
  const ring = palette.countedEdge;
  return (cell: Point): CellStyle | undefined => {
    if (isDone) return { fill: palette.counted, outline: ring };
    const index = order.get(keyOf(cell));
    if (index === undefined) return undefined;
    const fill = mix(palette.countedSoft, palette.counted, clamp(counted - index, 0, 1));
    if (current && index === counted - 1) return { fill, outline: palette.ink, isBold: true };
    return { fill, outline: index < counted ? ring : palette.counted };
  };
}

/** A marked cell wears its place in the search in a corner, on a solid badge once it is counted. */
export function drawMarks(lens: Lens, search: SearchProgress, palette: Palette): Label[] {
  const { visits, counted, marked, current } = search;
  const isLegible = current || (visits.length <= MOST_NUMBERED && lens.scale >= SMALLEST_NUMBERED_CELL);
  if (!isLegible) return [];
  const marks = visits.slice(0, marked).map(({ at: { row, column } }, index): Label => {
    const plate = index < counted ? palette.countedEdge : palette.tile;
    const ink = index < counted ? inkOn(plate) : palette.countedEdge;
    // The die leans over the near corners of the cell behind it, and over the east side of the cell to its west.
    const at = lens.point([column - 0.35, 0, row - 0.31]);
    const size = clamp(lens.scale * 0.13, 8, 20);
    return { kind: 'label', at, text: String(index + 1), size, ink: css(ink), plate: css(plate) };
  });
  // The die stands on the first cell, and a badge on it would look like one more pip.
  return current ? marks : marks.slice(1);
}
