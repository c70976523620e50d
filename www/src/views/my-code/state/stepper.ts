// Where the learner is in the record of their program. The stage's step and the line follow one another.
import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Stepping } from '../../../../../checker/judge/record';
import { clamp } from '../../../scene/motion';
import type { Page } from '../../../state/page';

export function createStepper({ screen, tracks, player }: Page, stepping: ReadonlySignal<Stepping | undefined>) {
  const tower = computed(() => tracks.right.whole.value?.tower);
  /** Without the locator's steps the record is not tied to the stage, and so stays where it is. */
  const place = computed(() => (stepping.value?.states.length ? `${tower.value} ${tracks.step.value}` : ''));
  /** The stop that was gone to. It holds while the stage stays where it was then. */
  const chosen = signal<{ of: Stepping; place: string; index: number } | undefined>(undefined);
  /** The names of the variables that lie over the map. */
  const laid = signal<readonly string[]>([]);

  const index = computed(() => {
    const recording = stepping.value?.recording;
    if (!recording) return 0;
    if (chosen.value?.of === stepping.value && chosen.value?.place === place.value) return chosen.value.index;
    if (!place.value) return recording.opening ?? 0;
    const step = tracks.step.value;
    return recording.lastStopOf(step, tower.value) ?? (step === 0 ? 0 : recording.length - 1);
  });
  const stop = computed(() => stepping.value?.recording.stop(index.value));

  function stayAt(wanted: number): void {
    const of = stepping.value;
    chosen.value = of && { of, place: place.value, index: clamp(wanted, 0, of.recording.length - 1) };
  }

  function goTo(wanted: number): void {
    const { step, tower: own = tower.value } = stepping.value?.recording.stop(Math.max(0, wanted)) ?? {};
    batch(() => {
      if (screen.mistake.value) screen.setMistake(undefined);
      if (own !== tower.value) screen.update({ tower: own });
      // Most statements leave the stage as it is, and then it is not drawn again.
      if (step !== undefined && (step !== tracks.step.value || screen.viewState.value.motion)) player.goTo(step);
      stayAt(wanted);
    });
  }

  return {
    stepping,
    index,
    stop,
    isAtOpening: computed(() => index.value === (stepping.value?.recording.opening ?? index.value)),
    laid: computed(() => laid.value),
    /** It holds still while nothing is laid, and so does the stage. */
    layers: computed(
      () =>
        laid.value.length > 0 &&
        stop.value?.variables.flatMap(({ value, layer }) => (laid.value.includes(value.label) && layer) || []),
    ),

    goTo,
    /** To the stop that shows the failure. The stage follows, unless the finding has a step of its own. */
    open(isStagePlaced: boolean): void {
      const opening = stepping.value?.recording.opening;
      if (opening !== undefined) (isStagePlaced ? stayAt : goTo)(opening);
    },
    toggleLayer(name: string): void {
      laid.value = laid.value.includes(name) ? laid.value.filter((other) => other !== name) : [...laid.value, name];
    },
  };
}
