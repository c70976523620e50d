import type { StepOf } from '../descriptor';
import { type OwnRun, ownDie, ownPlace, UNKNOWN } from '../own';

/** The program changes its own map, so the true one's numbers would be a false picture of it. */
export const ownRun: OwnRun<StepOf<'copying'>> = {
  step: (step, own) => ({
    ...step,
    at: ownPlace(own, step.at, step.map),
    die: ownDie(own),
    cell: UNKNOWN,
    event: undefined,
    map: { ...step.map, values: step.map.values.map(() => UNKNOWN) },
  }),
};
