// The learner's run as a track that a stage can draw. It holds still between the ends of steps.
import { computed } from '@preact/signals';
import type { Run, Step } from '../../../../../common/engine';
import type { OwnState } from '../../../../../common/judge';
import { AT_REST, Moment } from '../../../problems/moment';
import type { OwnRun } from '../../../problems/own';
import type { Page } from '../../../state/page';
import type { Track } from '../../../state/tracks';

export function createOwnTrack({ screen, tracks }: Page, states: OwnState[], ownRun: OwnRun<Step>) {
  // The stage hears of another input, perhaps of another problem, before this track is taken away.
  const run = screen.run.peek();
  const byPlace = new Map(states.map((state) => [`${state.tower} ${state.step}`, state]));
  const tower = computed(() => tracks.right.whole.value?.tower);
  const stateAt = (step: number) => (screen.run.value === run ? byPlace.get(`${tower.value} ${step}`) : undefined);
  const hasPlayedStep = computed(() => tracks.right.moment.value?.phase === tracks.right.whole.value?.phase);
  /** The state before the step stays until that has been played, or if the program never ended it. */
  const state = computed(() => (hasPlayedStep.value && stateAt(tracks.step.value)) || stateAt(tracks.step.value - 1));
  /** Both runs are at the end of one step, so they can be compared. */
  const isLevel = computed(() => hasPlayedStep.value && state.value?.step === tracks.step.value);

  const stepIn: Track['stepIn'] = (window) => {
    const own = state.value as NonNullable<typeof state.value>;
    return ownRun.step((screen.run.value as Run).step(own.step, window), own, stateAt);
  };
  const moment = computed(() => {
    if (!state.value || !screen.run.value) return undefined;
    const step = ownRun.step(screen.run.value.step(state.value.step), state.value, stateAt);
    return new Moment(step, screen.problem.value.beats(step, tower.value), AT_REST, tower.value);
  });
  const track: Track = { whole: moment, moment, beatIndex: computed(() => 0), stepIn, search: () => [] };
  return { track, state, isLevel };
}
