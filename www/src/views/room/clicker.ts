// A clicker has two keys. Forward plays a stop, reveals its answer and goes on; back undoes exactly one press.
import { OVERVIEW } from '../../lessons/lesson';
import type { Time } from '../../problems/timeline';
import type { Page } from '../../state/page';
import type { createQuiz } from '../quiz/state';

/** A longer way to a stop's last step takes one press, not one for each beat. */
const MOST_STEPS_BY_BEAT = 8;
const VIEWS_WITH_BEATS = ['watch', 'solve', 'check'];
const LAST_BEAT = Number.POSITIVE_INFINITY;

type Position = Omit<Time, 'ms'>;

const isBefore = (a: Position, b: Position) => a.step < b.step || (a.step === b.step && a.beat < b.beat);

export function createClicker({ screen, tracks, player, navigation }: Page, quiz: ReturnType<typeof createQuiz>) {
  const { lesson } = navigation;
  const currentStop = () => lesson.value?.stops[lesson.value.stop - 1];
  const isRevealed = () => !!lesson.value?.isRevealed;
  const isQuiz = () => navigation.activity.value === 'predict' && !!screen.run.value;
  const hasBeats = () =>
    VIEWS_WITH_BEATS.includes(navigation.activity.value) && !!screen.run.value && lesson.value?.stop !== OVERVIEW;

  /** Where the stop opens, and where it has been played out. */
  function span() {
    const { state, beat = LAST_BEAT, until } = currentStop() ?? {};
    const first = { step: Math.min(state?.step ?? 0, screen.lastStep.value), beat };
    const end = { step: Math.min(until ?? -1, screen.lastStep.value), beat: LAST_BEAT };
    const last = isBefore(first, end) ? end : first;
    return { first, last, isRushed: last.step - first.step > MOST_STEPS_BY_BEAT };
  }

  /** Where the presses so far have led, though the stage may still be on its way there. */
  function reached(): Position {
    const { motion } = screen.viewState.value;
    if (motion?.rush) return { step: motion.until.step, beat: LAST_BEAT };
    return { step: tracks.step.value, beat: player.isOnLastBeat() ? LAST_BEAT : tracks.time.value.beat };
  }

  /** A stop that opens on a search goes through it by cells. False at either end of that. */
  function searchBy(cells: 1 | -1): boolean {
    const first = currentStop()?.searched;
    if (first === undefined || screen.searched.value === undefined) return false;
    const searched = screen.searched.value + cells;
    if (searched < first || searched > tracks.right.search().length) return false;
    screen.update({ searched });
    return true;
  }

  /** False where there is no such stop. */
  function moveStop(by: 1 | -1): boolean {
    const place = lesson.value;
    if (!place || place.stop + by < (place.isDemo ? 1 : OVERVIEW) || place.stop + by > place.stops.length) return false;
    navigation.goToStop(place.stop + by);
    return true;
  }

  function playOn(): boolean {
    const { last, isRushed } = span();
    if (!hasBeats() || !isBefore(reached(), last)) return false;
    if (isRushed) player.rushTo(last.step);
    else player.beatForward();
    return true;
  }

  function forward(): void {
    // A press that comes before the questions have loaded must not pass them by.
    if (isQuiz() && (!quiz.quiz.value || quiz.lead(1))) return;
    if (searchBy(1) || playOn()) return;
    if (currentStop()?.answer && !isRevealed()) navigation.revealStop(true);
    else if (!moveStop(1) && hasBeats() && !lesson.value?.isDemo) player.beatForward();
  }

  function toEndOfPreviousStop(): void {
    if (!moveStop(-1)) return;
    const { first, last } = span();
    if (hasBeats() && last !== first) player.goTo(last.step);
    else if (isQuiz()) quiz.setReview(quiz.quiz.value?.questions.at(-1));
    else if (screen.searched.value !== undefined) screen.update({ searched: tracks.right.search().length });
    navigation.revealStop(!!currentStop()?.answer);
  }

  function back(): void {
    const { first, last, isRushed } = span();
    const position = hasBeats() ? reached() : first;
    if (isBefore(last, position)) player.beatBack();
    else if (isRevealed()) navigation.revealStop(false);
    else if (searchBy(-1) || (isQuiz() && quiz.lead(-1))) return;
    else if (!isBefore(first, position)) toEndOfPreviousStop();
    else if (isRushed) player.goTo(first.step, first.beat);
    else player.beatBack();
  }

  return { forward, back, moveStop };
}
