import type { ScoringStep } from '../../../../common/engine';
import type { StepOf } from '../descriptor';
import { type OwnRun, ownDie, ownMap, ownPlace, UNKNOWN, valueAt } from '../own';

/** A program's step has no event. All that is known of its score is what its total grew by. */
export type OwnStep = ScoringStep & { added?: number };

export const ownRun: OwnRun<StepOf<'scoring'> & OwnStep> = {
  step(step, own, earlier) {
    const map = ownMap(own, step.map);
    const at = ownPlace(own, step.state.at, step.map);
    return {
      ...step,
      state: { at, heading: own.heading ?? step.state.heading, die: ownDie(own) },
      map,
      cell: valueAt(map, at),
      total: String(own.total),
      added: (own.total ?? UNKNOWN) - (earlier(own.step - 1)?.total ?? UNKNOWN),
      event: undefined,
      trail: [],
    };
  },
};
