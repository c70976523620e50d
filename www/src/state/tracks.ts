// What is on stage now, derived from the runs and the time.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Run, Step, Visit, Window } from '../../../common/engine';
import { momentAt } from '../problems';
import type { InHand } from '../problems/hand';
import type { Moment } from '../problems/moment';
import { endOf, phaseAt, type Time } from '../problems/timeline';
import type { Screen } from './screen';
import type { Settings } from './settings';

type Maybe<T> = ReadonlySignal<T | undefined>;

/** A run with its current step played to the end (`whole`), and as far as the time (`moment`). */
export interface Track {
  whole: Maybe<Moment>;
  moment: Maybe<Moment>;
  beatIndex: ReadonlySignal<number>;
  /** These are for drawing, and are called only while there is a moment. */
  stepIn(window: Window): Step;
  stepAt?: (index: number) => Step;
  search(): Visit[];
}

/** A track's moment once its beat has been played. Only then is another run marked against it. */
export const settledMoment = (track?: Track) => (track?.moment.value?.t === 1 ? track.moment.value : undefined);

export type Tracks = ReturnType<typeof createTracks>;

export function createTracks(screen: Screen, settings: Settings) {
  const { run, rival, tower, lastStep } = screen;
  const time = computed<Time>(() => {
    const { time, motion } = screen.viewState.value;
    if (time.step > lastStep.value) return endOf(lastStep.value);
    // Time stops only at the end of a beat, where the picture agrees with the sentence and a link can name it.
    return motion || !Number.isFinite(time.ms) ? time : endOf(time.step, time.beat);
  });
  const step = computed(() => time.value.step);
  function shownTime(): Time {
    // A search that is stepped through by hand has not reached its beat's result.
    if (screen.searched.value !== undefined) return { ...time.value, ms: 1 };
    return settings.reducedMotion.value ? endOf(step.value, time.value.beat) : time.value;
  }

  const whole = computed(() => run.value && momentAt(run.value, endOf(step.value), tower.value));
  const played = computed(() => whole.value?.at(phaseAt(whole.value.beats, shownTime())));
  /** It lasts as long as what it is `on`: a push until time moves, and a restacking until the step ends. */
  const hand = signal<InHand & { on?: Moment | undefined }>({});
  const isHeld = () => !!hand.value.on && (hand.value.on === played.value || hand.value.on === whole.value);
  const moment = computed(() => (isHeld() ? played.value?.at(played.value.phase, hand.value) : played.value));

  const rivalWhole = computed(() => rival.value && momentAt(rival.value, endOf(step.value), whole.value?.tower));
  /** A mistaken step may have other beats than the true one, and spreads them over the same time. */
  const rivalMoment = computed(() => {
    if (!rivalWhole.value || !moment.value) return undefined;
    const share = moment.value.phase / moment.value.beats.length;
    return rivalWhole.value.at(share * rivalWhole.value.beats.length);
  });

  function trackOf(played: Maybe<Run>, whole: Maybe<Moment>, moment: Maybe<Moment>): Track {
    const visits = computed(() => played.value?.regionSearch(step.value) ?? []);
    return {
      whole,
      moment,
      beatIndex: computed(() => moment.value?.index ?? 0),
      stepIn: (window) => (played.value as Run).step(step.value, window),
      stepAt: (index) => (played.value as Run).step(index),
      search: () => visits.value,
    };
  }

  return {
    time,
    step,
    right: trackOf(run, whole, moment),
    mistaken: trackOf(rival, rivalWhole, rivalMoment),
    isHeld,
    hold(inHand: InHand): void {
      hand.value = { ...inHand, on: inHand.push ? played.value : whole.value };
    },
  };
}
