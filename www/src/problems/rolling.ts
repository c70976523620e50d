// What the two problems with a die on a map have in common.
import type { Point } from '../../../common/engine';
import type { Words } from '../words';
import type { Column } from './descriptor';
import type { Moment } from './moment';

/** Time for the die to be heaved over its edge and to settle. */
export const ROLL_MS = 950;

export const coordinates = ({ row, column }: Point, firstIndex: number) =>
  `(${row + firstIndex}, ${column + firstIndex})`;

export const stepColumn = ({ index }: { index: number }, { common }: Words): Column => ({
  id: 'step',
  label: common.step,
  value: String(index),
});

/** It changes as the die lands, and again if a value is copied to it. */
export const bottomColumn = (moment: Moment<unknown>, { common }: Words): Column => ({
  label: common.faces.bottom,
  value: String((moment.pose.t > 0.5 && !moment.hand.push ? moment.beat.to : moment.pose.die).bottom),
});
