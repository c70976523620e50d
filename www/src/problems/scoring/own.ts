import type { Patch, Point } from '../../../../common/engine';
import type { StepOf } from '../descriptor';
import { type OwnRun, ownDie, ownPlace, UNKNOWN } from '../own';

function cellAt({ window, values }: Patch, at: Point): number {
  const row = at.row - window.row;
  const column = at.column - window.column;
  const isInRow = column >= 0 && column < window.columns;
  return (isInRow ? values[row * window.columns + column] : undefined) ?? UNKNOWN;
}

export const ownRun: OwnRun<StepOf<'scoring'>> = {
  step(step, own) {
    const at = ownPlace(own, step.state.at, step.map);
    return {
      ...step,
      state: { at, heading: own.heading ?? step.state.heading, die: ownDie(own) },
      cell: cellAt(step.map, at),
      total: String(own.total),
      event: undefined,
      trail: [],
    };
  },
};
