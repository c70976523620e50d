// The stop's words, and the way through the lesson.
import type { ComponentChildren } from 'preact';
import { lessonFile } from '../../lessons/format';
import { OVERVIEW } from '../../lessons/lesson';
import type { LessonPlace } from '../../state/navigation';
import { Button } from '../../ui/common/Button';
import { useKeys } from '../../ui/common/keys';
import { bringIntoView } from '../../ui/common/scroll';
import { inputs, navigation, screen, spoken } from '../../ui/page';
import { composer } from '../compose/part';
import { Starters } from '../my-code/Starters';
import { clicker, useClickerKeys } from './useClickerKeys';
import { teach } from './words';

function StopWords({ place: { stops, stop, isRevealed } }: { place: LessonPlace }) {
  const current = stops[stop - 1];
  if (!navigation.isAtStop.value) {
    return <Button onClick={() => navigation.goToStop(stop)}>{current ? teach().backToStop : teach().overview}</Button>;
  }
  if (!current) return <>{teach().clickerHow}</>;
  const { note, answer } = current;
  // On the projector, the presenter's own button reveals it.
  const hasButton = answer && !isRevealed && !navigation.isPresenting.value;
  // My code offers them only while it is empty, and a task needs them on a computer that has been used.
  const hasStarters = navigation.activity.value === 'check' && !!inputs.codeOf(screen.problem.value).text.value.trim();
  return (
    <>
      {spoken(note)} {answer && isRevealed && <strong ref={bringIntoView}>→ {spoken(answer)}</strong>}
      {hasButton && <Button onClick={() => navigation.revealStop(true)}>{teach().showStopAnswer}</Button>}
      {hasStarters && (
        <span class="row wraps aside" data-testid="starters">
          <b>{teach().fromNothing}</b>
          <Starters />
        </span>
      )}
    </>
  );
}

/** `children` are the presenter's buttons, which take the place of the one that ends the lesson. */
export function LessonBar({ place, children }: { place: LessonPlace; children?: ComponentChildren }) {
  useClickerKeys();
  const { stops, stop } = place;
  const previous = () => clicker.moveStop(-1);
  const next = () => clicker.moveStop(1);
  const end = () => navigation.endLesson(lessonFile(place) === lessonFile(composer.lesson.value) ? 'compose' : 'watch');
  const isQuiz = navigation.activity.value === 'predict';
  useKeys({ p: previous, n: next });
  return (
    <section class="lesson row wraps" aria-label={teach().lessons} data-testid="lesson">
      <p aria-live="polite">
        <StopWords place={place} />
      </p>
      <div class="lesson-buttons row wraps">
        <div class="row">
          <Button icon="back" label={`${teach().previousStop} (P)`} disabled={stop === OVERVIEW} onClick={previous} />
          <Button
            variant="quiet"
            label={`${stop} / ${stops.length}: ${teach().overview}`}
            onClick={() => navigation.goToStop(OVERVIEW)}
          >
            {stop} / {stops.length}
          </Button>
          {/* In a quiz, the one bright button is the quiz's own. */}
          <Button
            variant={isQuiz ? undefined : 'primary'}
            icon="forward"
            label={`${teach().nextStop} (N)`}
            disabled={stop === stops.length}
            onClick={next}
          />
        </div>
        {children ?? (!isQuiz && <Button variant="quiet" icon="close" label={teach().endLesson} onClick={end} />)}
      </div>
    </section>
  );
}
