// Time in a run. Each beat moves and then holds, so that its sentence can be read.
import type { Beat, Beats } from './beat';

const TURN_MS = 650;
export const HOLD_MS = 420;

export interface Time {
  step: number;
  /** From 0. Anything past the step's last beat is its last. */
  beat: number;
  /** Since the beat began. */
  ms: number;
}

export const startOf = (step: number, beat = 0): Time => ({ step, beat, ms: 0 });
export const endOf = (step: number, beat = Number.POSITIVE_INFINITY): Time => ({
  step,
  beat,
  ms: Number.POSITIVE_INFINITY,
});

export const movingMs = (beat: Beat) => beat.ms ?? TURN_MS * Math.max(1, beat.turns.length);

function beatAt(beats: Beats, time: Time): { index: number; beat: Beat } {
  const index = Math.min(time.beat, beats.length - 1);
  return { index, beat: beats[index] ?? beats[0] };
}

/** How many of the step's beats have been played: 1 is the end of the first, 1.5 the middle of the second. */
export function phaseAt(beats: Beats, time: Time): number {
  const { index, beat } = beatAt(beats, time);
  return index + Math.min(1, time.ms / movingMs(beat));
}

/** A little later. `beats` are those of the time's own step, and no beat is skipped. */
export function later(time: Time, ms: number, beats: Beats): Time {
  const { index, beat } = beatAt(beats, time);
  if (time.ms + ms < movingMs(beat) + HOLD_MS) return { ...time, ms: time.ms + ms };
  return index + 1 < beats.length ? startOf(time.step, index + 1) : startOf(time.step + 1);
}

/** `beats` are those of the time's step, where they are known. */
export function isReached(goal: Time, time: Time, beats: Beats | undefined): boolean {
  if (time.step !== goal.step) return time.step > goal.step;
  return !!beats && phaseAt(beats, time) >= phaseAt(beats, goal);
}
