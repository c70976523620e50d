import { LESSONS } from '../lessons';
import type { Tab } from '../problems';
import { endLesson, goToStop } from '../state/navigation';
import { language, words } from '../state/settings';
import { Button } from './common/Button';
import { useKeys } from './common/keys';

export function LessonBar({ id, stop }: { id: Tab; stop: number }) {
  const { teach } = words.value;
  const stops = LESSONS[id];
  const go = (to: number) => () => stops[to - 1] && goToStop(id, to);
  useKeys({ p: go(stop - 1), n: go(stop + 1) });
  return (
    <section class="lesson" aria-label={teach.lessons} data-testid="lesson">
      <p aria-live="polite">{stops[stop - 1]?.[language.value]}</p>
      <div class="row">
        <Button icon="back" label={`${teach.previousStop} (P)`} disabled={stop === 1} onClick={go(stop - 1)} />
        <b>
          {stop} / {stops.length}
        </b>
        <Button
          look="primary"
          icon="forward"
          label={`${teach.nextStop} (N)`}
          disabled={stop === stops.length}
          onClick={go(stop + 1)}
        />
        <Button look="quiet" icon="close" label={teach.endLesson} onClick={endLesson} />
      </div>
    </section>
  );
}
