// A step as the learner's program holds it, so that it can be drawn beside the true one.
import { type Die, dieOf, type Patch, type Point } from '../../../common/engine';
import type { OwnState } from '../../../common/judge';
import { cellAt, samePoint } from '../scene/board';
import { clamp } from '../scene/motion';

/** Stands for a value that the program does not hold, or that was not recognised in it. */
export const UNKNOWN = Number.NaN;

export interface OwnRun<S> {
  /** The true step with the learner's values in it. `earlier` gives their state at another step of the same run. */
  step(right: S, own: OwnState, earlier: (step: number) => OwnState | undefined): S;
}

export function valueAt({ window, values }: Patch, at: Point): number {
  const column = at.column - window.column;
  const isInRow = column >= 0 && column < window.columns;
  return (isInRow ? values[(at.row - window.row) * window.columns + column] : undefined) ?? UNKNOWN;
}

export function ownMap({ strays }: OwnState, map: Patch): Patch {
  const strayAt = (offset: number) => strays?.find((stray) => samePoint(stray, cellAt(map.window, offset)));
  return { ...map, values: map.values.map((value, offset) => strayAt(offset)?.value ?? value) };
}

export const ownDie = (own: OwnState | undefined): Die => dieOf((face) => own?.faces[face] ?? UNKNOWN);

/** A die that has left the map stands just beside it. */
export const ownPlace = (own: OwnState, right: Point, map: Patch): Point => ({
  row: clamp(own.row ?? right.row, -1, map.rows),
  column: clamp(own.column ?? right.column, -1, map.columns),
});
