// Moves time. Frames are only asked for while it is moving.
import { computed, signal } from '@preact/signals';
import type { Beats } from '../problems/beat';
import { endOf, isReached, later, startOf, type Time } from '../problems/timeline';
import { clamp } from '../scene/motion';
import type { Clock } from './ports';
import type { Screen } from './screen';
import type { Tracks } from './tracks';
import type { Motion, ViewState } from './view-state';

/** Whole steps go by with nothing drawn between them. */
export const SKIPPING = 100;
/** Each multiplies the pace of the beats, but for the last. */
export const SPEEDS = [0.5, 1, 3, SKIPPING] as const;
const RUSH_MS = 5000;
/** A tab that was hidden goes on from where it was. */
const LONGEST_FRAME_MS = 250;

export type Player = ReturnType<typeof createPlayer>;

export function createPlayer(screen: Screen, tracks: Tracks, clock: Clock) {
  const speed = signal<number>(1);
  const isPlaying = computed(() => !!screen.viewState.value.motion?.isPlaying);
  const heldAt = signal<ViewState | undefined>(undefined);
  const { time, step } = tracks;
  const beatCount = () => tracks.right.whole.value?.beats.length ?? 1;
  const beat = () => Math.min(time.value.beat, beatCount() - 1);
  /** The towers that are played one after another, as a program tries them. Empty where one is watched alone. */
  let passes: readonly number[] = [];
  const passBeside = (by: 1 | -1) => passes[passes.indexOf(tracks.right.whole.value?.tower ?? 0) + by];
  /** Undefined while no frame has been asked for. */
  let lastFrameAt: number | undefined;

  /** The part of a step that is left over while whole steps go by. */
  let owedSteps = 0;

  function skipped(steps: number): Time {
    const whole = Math.floor(owedSteps + steps);
    owedSteps += steps - whole;
    return endOf(step.value + whole);
  }

  function advance(motion: Motion, beats: Beats, elapsedMs: number): void {
    const stepsPerMs = motion.isPlaying && speed.value === SKIPPING ? SKIPPING / 1000 : motion.rush;
    const pace = speed.value === SKIPPING ? SPEEDS[2] : speed.value;
    const next = stepsPerMs ? skipped(elapsedMs * stepsPerMs) : later(time.value, elapsedMs * pace, beats);
    const hasEnded = isReached(motion.until, next, next.step === step.value ? beats : undefined);
    const nextPass = hasEnded && motion.isPlaying && passBeside(1);
    if (nextPass) screen.update({ pass: nextPass, time: startOf(0) });
    else screen.update(hasEnded ? { time: motion.until, motion: undefined } : { time: next });
  }

  function frame(): void {
    const now = clock.now();
    const { motion } = screen.viewState.value;
    const beats = tracks.right.whole.value?.beats;
    if (motion && beats) advance(motion, beats, Math.min(now - (lastFrameAt ?? now), LONGEST_FRAME_MS));
    else if (motion) pause();
    lastFrameAt = screen.viewState.value.motion ? now : undefined;
    if (lastFrameAt !== undefined) clock.nextFrame(frame);
  }

  /** Moving on closes the editing tool. */
  function move(from: Time, motion?: Motion): void {
    screen.update({ time: from, motion, searched: undefined, tool: undefined });
    if (!motion || lastFrameAt !== undefined) return;
    lastFrameAt = clock.now();
    clock.nextFrame(frame);
  }

  function pause(): void {
    screen.update({ motion: undefined });
  }

  /** To the end of a step, or of one of its beats. */
  function goTo(target: number, toBeat?: number): void {
    move(endOf(clamp(Math.round(target), 0, screen.lastStep.value), toBeat));
  }

  /** Plays one step, from `fromMs` into one beat to the end of another. */
  function playStep(target: number, fromBeat = 0, toBeat?: number, fromMs = 0): void {
    if (target < 1 || target > screen.lastStep.value) goTo(target);
    else move({ step: target, beat: fromBeat, ms: fromMs }, { until: endOf(target, toBeat), isPlaying: false });
  }

  function play(): void {
    const end = endOf(screen.lastStep.value);
    if (!end.step) return;
    const isOver = isReached(end, time.value, tracks.right.whole.value?.beats);
    if (isOver && passes.length > 0) screen.update({ pass: passBeside(1) ?? passes[0] });
    move(isOver ? endOf(0) : time.value, { until: end, isPlaying: true });
  }

  const isOnLastBeat = () => beat() === beatCount() - 1;

  /** False where there is no such pass. */
  function goToPass(by: 1 | -1, target: number): boolean {
    const tower = passBeside(by);
    if (!tower) return false;
    screen.update({ pass: tower });
    goTo(target);
    return true;
  }

  function beatForward(): void {
    if (!isOnLastBeat()) playStep(step.value, beat() + 1, beat() + 1);
    else if (step.value < screen.lastStep.value || !goToPass(1, 0)) playStep(step.value + 1, 0, 0);
  }

  function beatBack(): void {
    if (beat() > 0) goTo(step.value, beat() - 1);
    else if (step.value > 0 || !goToPass(-1, screen.lastStep.value)) goTo(step.value - 1);
  }

  return {
    speed: computed(() => speed.value),
    isPlaying,
    isOnLastBeat,

    setSpeed(value: number): void {
      speed.value = value;
    },
    play,
    pause,
    /** Pauses for a link to be made, which is then to open playing. */
    hold(): void {
      const wasPlaying = isPlaying.value;
      pause();
      heldAt.value = wasPlaying ? screen.viewState.value : undefined;
    },
    isHeld: computed(() => heldAt.value === screen.viewState.value),
    togglePlay: () => (isPlaying.value ? pause() : play()),
    goTo,
    playStep,
    /** Goes through all the steps up to `target` in a few seconds. */
    rushTo(target: number): void {
      const rush = (target - step.value) / RUSH_MS;
      move(endOf(step.value), { until: endOf(target), isPlaying: false, rush });
    },
    /** From a pause in mid-step, it plays the rest of that step. */
    stepForward(): void {
      if (isOnLastBeat() || screen.viewState.value.motion) playStep(step.value + 1);
      else playStep(step.value, beat() + 1);
    },
    stepBack: () => goTo(step.value - 1),
    beatForward,
    beatBack,
    setPasses(towers: readonly number[]): void {
      passes = towers;
    },
  };
}
