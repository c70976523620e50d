import { writeLesson } from '../../lessons/format';
import { said } from '../../lessons/lesson';
import type { LessonPlace } from '../../state/navigation';
import { Button } from '../../ui/common/Button';
import { useKeys } from '../../ui/common/keys';
import { bringIntoView } from '../../ui/common/scroll';
import { useCatalogue, usePage, usePart } from '../../ui/context';
import { createComposer } from '../compose/state';
import { createClicker } from './clicker';
import { TEACH } from './words';

/** A stop's words are about its own view, and go when that is left. */
function StopWords({ place: { stops, stop, isRevealed } }: { place: LessonPlace }) {
  const { navigation, settings } = usePage();
  const teach = useCatalogue(TEACH);
  const { state, note = '', answer } = stops[stop - 1] ?? {};
  const view = state?.view === 'present' ? undefined : state?.view;
  if (navigation.activity.value !== (view ?? 'watch')) {
    return <Button onClick={() => navigation.goToStop(stop)}>{teach.backToStop}</Button>;
  }
  return (
    <>
      {said(note, settings.language.value)}{' '}
      {answer && isRevealed && <strong ref={bringIntoView}>→ {said(answer, settings.language.value)}</strong>}
      {answer && !isRevealed && <Button onClick={() => navigation.revealStop(true)}>{teach.showStopAnswer}</Button>}
    </>
  );
}

export function LessonBar({ place }: { place: LessonPlace }) {
  const { navigation } = usePage();
  const clicker = usePart(createClicker);
  const composer = usePart(createComposer);
  const teach = useCatalogue(TEACH);
  const { stops, stop } = place;
  const previous = () => clicker.moveStop(-1);
  const next = () => clicker.moveStop(1);
  const editCopy = () => {
    composer.append(stops);
    navigation.endLesson('compose');
  };
  const end = () => {
    const isOwn = writeLesson(stops) === writeLesson(composer.stops.value);
    navigation.endLesson(isOwn && !navigation.isPresenting.value ? 'compose' : 'watch');
  };
  // Either way out would show the answers to a quiz's questions.
  const canLeave = navigation.activity.value !== 'predict';
  useKeys({ p: previous, n: next });
  return (
    <section class="lesson" aria-label={teach.lessons} data-testid="lesson">
      <p aria-live="polite">
        <StopWords place={place} />
      </p>
      <div class="row">
        <Button icon="back" label={`${teach.previousStop} (P)`} disabled={stop === 1} onClick={previous} />
        <b>
          {stop} / {stops.length}
        </b>
        <Button
          variant="primary"
          icon="forward"
          label={`${teach.nextStop} (N)`}
          disabled={stop === stops.length}
          onClick={next}
        />
        {canLeave && !navigation.isPresenting.value && (
          <Button variant="quiet" icon="edit" label={teach.editCopy} onClick={editCopy} />
        )}
        {canLeave && <Button variant="quiet" icon="close" label={teach.endLesson} onClick={end} />}
      </div>
    </section>
  );
}
