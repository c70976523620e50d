// The stop's words, and the way through the lesson.
import type { ComponentChildren } from 'preact';
import { lessonFile } from '../../lessons/format';
import { OVERVIEW, said } from '../../lessons/lesson';
import type { LessonPlace } from '../../state/navigation';
import { Button } from '../../ui/common/Button';
import { useKeys } from '../../ui/common/keys';
import { bringIntoView } from '../../ui/common/scroll';
import { useCatalogue, usePage, usePart } from '../../ui/context';
import { createComposer } from '../compose/state';
import { createClicker } from './clicker';
import { useClickerKeys } from './useClickerKeys';
import { TEACH } from './words';

function StopWords({ place: { stops, stop, isRevealed } }: { place: LessonPlace }) {
  const { navigation, settings } = usePage();
  const teach = useCatalogue(TEACH);
  const current = stops[stop - 1];
  const language = settings.language.value;
  if (!navigation.isAtStop.value) {
    return <Button onClick={() => navigation.goToStop(stop)}>{current ? teach.backToStop : teach.overview}</Button>;
  }
  if (!current) return <>{teach.clickerHow}</>;
  const { note, answer } = current;
  // On the projector, the presenter's own button reveals it.
  const hasButton = answer && !isRevealed && !navigation.isPresenting.value;
  return (
    <>
      {said(note, language)} {answer && isRevealed && <strong ref={bringIntoView}>→ {said(answer, language)}</strong>}
      {hasButton && <Button onClick={() => navigation.revealStop(true)}>{teach.showStopAnswer}</Button>}
    </>
  );
}

function EndButton({ place }: { place: LessonPlace }) {
  const { navigation } = usePage();
  const composer = usePart(createComposer);
  const end = () => navigation.endLesson(lessonFile(place) === lessonFile(composer.lesson.value) ? 'compose' : 'watch');
  return <Button variant="quiet" icon="close" label={useCatalogue(TEACH).endLesson} onClick={end} />;
}

/** `children` are the presenter's buttons, which take the place of the one that ends the lesson. */
export function LessonBar({ place, children }: { place: LessonPlace; children?: ComponentChildren }) {
  const { navigation } = usePage();
  const clicker = usePart(createClicker);
  const teach = useCatalogue(TEACH);
  const { stops, stop } = place;
  const previous = () => clicker.moveStop(-1);
  const next = () => clicker.moveStop(1);
  const isQuiz = navigation.activity.value === 'predict';
  useKeys({ p: previous, n: next });
  useClickerKeys();
  return (
    <section class="lesson" aria-label={teach.lessons} data-testid="lesson">
      <p aria-live="polite">
        <StopWords place={place} />
      </p>
      <div class="lesson-buttons">
        <div class="row">
          <Button icon="back" label={`${teach.previousStop} (P)`} disabled={stop === OVERVIEW} onClick={previous} />
          <Button
            variant="quiet"
            label={`${stop} / ${stops.length}: ${teach.overview}`}
            onClick={() => navigation.goToStop(OVERVIEW)}
          >
            {stop} / {stops.length}
          </Button>
          {/* In a quiz, the one bright button is the quiz's own. */}
          <Button
            variant={isQuiz ? undefined : 'primary'}
            icon="forward"
            label={`${teach.nextStop} (N)`}
            disabled={stop === stops.length}
            onClick={next}
          />
        </div>
        {children ?? (!isQuiz && <EndButton place={place} />)}
      </div>
    </section>
  );
}
