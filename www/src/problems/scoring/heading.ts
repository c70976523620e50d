import type { Direction, ScoringStep } from '../../../../common/engine';
import type { Moment } from '../moment';

export function headingAt(moment: Moment<ScoringStep>): Direction {
  const { state, event } = moment.step;
  if (!event || moment.progress('turn') > 0.5) return state.heading;
  return moment.progress('bounce') > 0.5 ? event.landed.heading : event.before.heading;
}
