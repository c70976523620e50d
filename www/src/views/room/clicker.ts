// A clicker has two keys. Forward plays a stop, reveals its answer and goes on; back undoes exactly one press.
import type { Stop } from '../../lessons/lesson';
import type { Page } from '../../state/page';

/** A longer way to a stop's last step takes one press, not one for each beat. */
const MOST_STEPS_BY_BEAT = 8;
const VIEWS_WITH_BEATS = ['watch', 'solve', 'check'];

export function createClicker({ screen, tracks, player, navigation }: Page) {
  const hasBeats = () => VIEWS_WITH_BEATS.includes(navigation.activity.value) && !!screen.run.value;

  function spanOf(stop: Stop | undefined) {
    const first = Math.min(stop?.state.step ?? 0, screen.lastStep.value);
    const last = Math.max(first, Math.min(stop?.until ?? 0, screen.lastStep.value));
    return { first, last, isRushed: last - first > MOST_STEPS_BY_BEAT };
  }

  /** Where the presses so far have led, though the stage may still be on its way there. */
  function reachedStep(): number {
    const { motion } = screen.viewState.value;
    return motion?.rush ? motion.until.step : tracks.step.value;
  }

  const currentStop = () => navigation.lesson.value?.stops[navigation.lesson.value.stop - 1];
  const isRevealed = () => !!navigation.lesson.value?.isRevealed;

  /** False where there is no such stop. */
  function moveStop(by: 1 | -1): boolean {
    const place = navigation.lesson.value;
    if (!place?.stops[place.stop - 1 + by]) return false;
    navigation.goToStop(place.stop + by);
    return true;
  }

  function playOn(): boolean {
    const { last, isRushed } = spanOf(currentStop());
    const isPlayedOut = reachedStep() > last || (reachedStep() === last && player.isOnLastBeat());
    if (!hasBeats() || isPlayedOut) return false;
    if (isRushed) player.rushTo(last);
    else player.beatForward();
    return true;
  }

  function forward(): void {
    if (playOn()) return;
    if (currentStop()?.answer && !isRevealed()) navigation.revealStop(true);
    else if (!moveStop(1) && hasBeats()) player.beatForward();
  }

  function toEndOfPreviousStop(): void {
    if (!moveStop(-1)) return;
    if (hasBeats()) player.goTo(spanOf(currentStop()).last);
    navigation.revealStop(!!currentStop()?.answer);
  }

  function back(): void {
    const { first, last, isRushed } = spanOf(currentStop());
    const step = hasBeats() ? reachedStep() : first;
    if (step > last) player.beatBack();
    else if (isRevealed()) navigation.revealStop(false);
    else if (step <= first) toEndOfPreviousStop();
    else if (isRushed) player.goTo(first);
    else player.beatBack();
  }

  return { forward, back, moveStop };
}
