import { LESSONS } from '../lessons';
import type { Tab } from '../problems';
import { moveStop } from '../state/clicker';
import { endLesson } from '../state/navigation';
import { language, words } from '../state/settings';
import { Button } from './common/Button';
import { useKeys } from './common/keys';

export function LessonBar({ id, stop }: { id: Tab; stop: number }) {
  const { teach } = words.value;
  const stops = LESSONS[id];
  const [previous, next] = [() => moveStop(-1), () => moveStop(1)];
  useKeys({ p: previous, n: next });
  return (
    <section class="lesson" aria-label={teach.lessons} data-testid="lesson">
      <p aria-live="polite">{stops[stop - 1]?.[language.value]}</p>
      <div class="row">
        <Button icon="back" label={`${teach.previousStop} (P)`} disabled={stop === 1} onClick={previous} />
        <b>
          {stop} / {stops.length}
        </b>
        <Button
          look="primary"
          icon="forward"
          label={`${teach.nextStop} (N)`}
          disabled={stop === stops.length}
          onClick={next}
        />
        <Button look="quiet" icon="close" label={teach.endLesson} onClick={endLesson} />
      </div>
    </section>
  );
}
