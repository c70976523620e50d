// Editing the cells of a map, for the problems that have one.
import type { Point, Run } from '../../../common/engine';
import type { Editing } from './descriptor';

function mapAround(at: Point, run: Run) {
  const step = run.step(0, { ...at, rows: 1, columns: 1 });
  return 'map' in step ? step.map : undefined;
}

const CORNER: Point = { row: 0, column: 0 };

/** `firstIndex` is the number that the problem gives its first row and column. */
export const mapEditing = (firstIndex: number): Editing => ({
  axes(run, { common }) {
    const { rows = 0, columns = 0 } = mapAround(CORNER, run) ?? {};
    return {
      row: { label: common.row, count: rows, names: firstIndex },
      column: { label: common.column, count: columns, names: firstIndex },
    };
  },
  pointOf: (target) => ('cell' in target ? target.cell : CORNER),
  valueAt: (at, run) => mapAround(at, run)?.values[0],
  set: (at, value) => ({ cell: { at, value } }),
  shownAt: () => undefined,
  hasStart: false,
});
