// Predicting: the question at this step, the answer just given, and the score.
import { computed, signal } from '@preact/signals';
import type { Run } from '../engine';
import { presenterOf } from '../problems';
import type { Question } from '../problems/presenter';
import { stepIndex, trueTrack } from './frame';
import { run } from './input';
import { goTo, lastStep, playStep } from './playback';
import { stored } from './storage';
import { tower } from './view';

export const NO_SCORE = { right: 0, asked: 0 };
export const score = stored(
  'score',
  NO_SCORE,
  ({ right, asked }) => Number.isInteger(right) && Number.isInteger(asked),
);

/** It depends on the input and the step alone, so a link asks everyone the same. */
export const question = computed(() => {
  const before = trueTrack.whole.value?.step;
  const next = stepIndex.value < lastStep.value ? run.value?.step(stepIndex.value + 1) : undefined;
  return before && next && presenterOf(before).question(before, next, tower.value);
});

const latest = signal<{ run: Run | undefined; step: number; question: Question; given: string } | undefined>(undefined);

/** The answer whose step is on stage, until the learner moves on. */
export const answered = computed(() =>
  latest.value?.run === run.value && latest.value?.step === stepIndex.value ? latest.value : undefined,
);

export function answer(given: string): void {
  const asked = question.value;
  if (!asked) return;
  score.value = { right: score.value.right + Number(given === asked.answer), asked: score.value.asked + 1 };
  latest.value = { run: run.value, step: stepIndex.value + 1, question: asked, given };
  playStep(stepIndex.value + 1);
}

export function askAt(step: number): void {
  latest.value = undefined;
  goTo(step);
}
