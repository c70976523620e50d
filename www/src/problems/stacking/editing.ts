// Editing a die's faces. A point's row is the die, and its column the face from A to F.
import type { Run } from '../../../../common/engine';
import type { Editing } from '../descriptor';
import { LETTERS } from './towers';

function netOf(die: number, run: Run): readonly number[] {
  const step = run.step(die + 1);
  return step.kind === 'stacking' ? step.net : [];
}

export const editing: Editing = {
  axes: (run, { stacking }) => ({
    row: { label: stacking.die, count: run.summary().steps, names: 1 },
    column: { label: stacking.faceName, count: LETTERS.length, names: LETTERS },
  }),
  pointOf: (target, run) =>
    'level' in target ? { row: target.level, column: netOf(target.level, run).indexOf(target.value) } : target.cell,
  valueAt: ({ row, column }, run) => netOf(row, run)[column],
  set: ({ row, column }, value) => ({ face: { die: row, face: column, value } }),
  shownAt: ({ row }) => row + 1,
  hasStart: false,
};
