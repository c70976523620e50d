// What is on stage now, derived from the run and the playhead.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { problemFacts, type Run } from '../engine';
import { momentOf } from '../problems';
import { AT_REST } from '../problems/moment';
import { problem, run } from './input';
import { reducedMotion } from './settings';
import { mistake, tower } from './view';

/** `phase` counts the beats of the step that have been played. */
export const playhead = signal({ step: 0, phase: AT_REST });
export const stepIndex = computed(() => playhead.value.step);

function trackOf(
  played: ReadonlySignal<Run | undefined>,
  watched: ReadonlySignal<number | undefined>,
  phaseFor: (beats: number) => number,
) {
  const step = computed(() => played.value?.step(stepIndex.value));
  const whole = computed(() => step.value && momentOf(step.value, AT_REST, watched.value));
  const phase = computed(() => {
    const exact = phaseFor(whole.value?.beats.length ?? 1);
    return reducedMotion.value ? Math.max(1, Math.ceil(exact)) : exact;
  });
  const moment = computed(() => whole.value?.at(phase.value));
  return { run: played, whole, moment, beatIndex: computed(() => moment.value?.index ?? 0) };
}

/** A run with its current step played to the end (`whole`), and as far as the playhead (`moment`). */
export type Track = ReturnType<typeof trackOf>;

export const trueTrack = trackOf(run, tower, () => playhead.value.phase);

export const knownMistakes = computed(() => problemFacts(problem.value).mistakes);
export const shownMistake = computed(() => knownMistakes.value.find((id) => id === mistake.value));

let previous: Run | undefined;
const mistakenRun = computed(() => {
  previous?.free();
  previous = shownMistake.value ? run.value?.mistaken(shownMistake.value) : undefined;
  return previous;
});

const trueTower = computed(() => {
  const step = trueTrack.whole.value?.step;
  return tower.value ?? (step?.kind === 'stacking' ? step.best : undefined);
});

/** A mistaken step may have other beats than the true one, and spreads them over the same time. */
export const mistakenTrack = trackOf(
  mistakenRun,
  trueTower,
  (beats) => (playhead.value.phase * beats) / (trueTrack.whole.value?.beats.length ?? 1),
);
