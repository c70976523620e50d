// What the two problems with a die on a map have in common.
import type { Point } from '../../../common/engine';

/** Time for the die to be heaved over its edge and to settle. */
export const ROLL_MS = 950;

export const coordinates = ({ row, column }: Point, firstIndex: number) =>
  `(${row + firstIndex}, ${column + firstIndex})`;
