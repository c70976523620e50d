// Moves the playhead. Frames are only requested while it is moving.
import { batch, computed, signal } from '@preact/signals';
import type { Beat } from '../problems/beat';
import { AT_REST } from '../problems/moment';
import { clamp } from '../scene/motion';
import { playhead, trueTrack } from './frame';
import { run, summary } from './input';

/** Up to 4 a speed multiplies the pace of the beats. Above that it is steps a second. */
export const SPEEDS = [0.25, 0.5, 1, 2, 4, 10, 100, 1000] as const;
export const FASTEST_BY_BEAT = 4;
const FASTEST_ANIMATED = 10;
const BEAT_MS = 650;
const COPY_MS = 1400;
/** Time to read the sentence. */
const HOLD_MS = 420;
/** A tab that was hidden goes on from where it was. */
const LONGEST_FRAME_MS = 250;

export const speed = signal<number>(1);
export const playing = signal(false);
export const lastStep = computed(() => summary.value?.steps ?? 0);

const beats = () => trueTrack.whole.value?.beats ?? [];
const durationOf = (beat: Beat | undefined) =>
  beat?.kind === 'copy' ? COPY_MS : BEAT_MS * Math.max(1, beat?.turns.length ?? 1);

let request = 0;
/** The phase of the current step at which a short animation stops. */
let goal: number | undefined;
let holdMs = 0;
let stepFraction = 0;

export function pause(): void {
  cancelAnimationFrame(request);
  [goal, holdMs, stepFraction, playing.value] = [undefined, 0, 0, false];
}

export function goTo(step: number, phase = AT_REST): void {
  batch(() => {
    pause();
    playhead.value = { step: clamp(Math.round(step), 0, lastStep.value), phase };
  });
}

function advanceByBeat(elapsedMs: number): void {
  const paced = elapsedMs * Math.min(speed.value, FASTEST_BY_BEAT);
  holdMs -= paced;
  if (holdMs > 0) return;
  if (playhead.value.phase === AT_REST) playhead.value = { step: playhead.value.step + 1, phase: 0 };
  const { step, phase } = playhead.value;
  const beatEnd = Math.floor(phase) + 1;
  const next = Math.min(beatEnd, phase + paced / durationOf(beats()[beatEnd - 1]));
  if (next === beatEnd) holdMs = HOLD_MS;
  playhead.value = { step, phase: next >= beats().length ? AT_REST : next };
}

function advanceByRate(elapsedMs: number): void {
  const advance = (elapsedMs / 1000) * speed.value;
  stepFraction += advance;
  const step = playhead.value.step + Math.floor(stepFraction);
  stepFraction %= 1;
  if (step !== playhead.value.step) playhead.value = { step: Math.min(step, lastStep.value), phase: AT_REST };
  const entered = step > 0 && (playhead.value.phase !== AT_REST || stepFraction < advance);
  if (speed.value <= FASTEST_ANIMATED && entered && step <= lastStep.value) {
    playhead.value = { step, phase: stepFraction * beats().length };
  }
}

function startFrames(): void {
  let before = performance.now();
  const frame = (now: number) => {
    const elapsedMs = clamp(now - before, 0, LONGEST_FRAME_MS);
    before = now;
    batch(() => (playing.value && speed.value > FASTEST_BY_BEAT ? advanceByRate : advanceByBeat)(elapsedMs));
    const { step, phase } = playhead.value;
    if (goal === undefined ? step === lastStep.value && phase === AT_REST : phase >= goal) pause();
    else request = requestAnimationFrame(frame);
  };
  request = requestAnimationFrame(frame);
}

export function togglePlay(): void {
  const wasPlaying = playing.value;
  pause();
  if (wasPlaying || !lastStep.value) return;
  if (playhead.value.step === lastStep.value && playhead.value.phase === AT_REST) goTo(0);
  playing.value = true;
  startFrames();
}

/** Animates one step from the phase `from`, and stops at `to`. */
export function playStep(step: number, from = 0, to = AT_REST): void {
  if (step < 1 || step > lastStep.value) {
    goTo(step);
    return;
  }
  goTo(step, from);
  goal = to;
  startFrames();
}

export const stepForward = () => playStep(playhead.value.step + 1);
export const stepBack = () => goTo(playhead.value.step - 1);

/** The number of beats played, counting one that has begun as done. */
function beatsBegun(): number {
  const phase = goal === undefined || goal === AT_REST ? playhead.value.phase : goal;
  return clamp(Math.ceil(phase), 1, beats().length);
}

export const isOnLastBeat = () => beatsBegun() === beats().length;

export function beatForward(): void {
  const [{ step }, done] = [playhead.value, beatsBegun()];
  if (done < beats().length) playStep(step, done, done + 1);
  else playStep(step + 1, 0, 1);
}

export function beatBack(): void {
  const [{ step }, done] = [playhead.value, beatsBegun()];
  if (done > 1) goTo(step, done - 1);
  else goTo(step - 1);
}

/** Every new run opens paused at its start. */
export const rewindOnNewRun = () => run.subscribe(() => goTo(0));
