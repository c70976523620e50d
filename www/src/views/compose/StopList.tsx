import { useMemo } from 'preact/hooks';
import { minutesOf, type Stop } from '../../lessons/lesson';
import { withRunOf } from '../../lessons/stop-run';
import { problemOf } from '../../problems';
import { Button } from '../../ui/common/Button';
import { bringIntoView } from '../../ui/common/scroll';
import { pageWords, spoken } from '../../ui/page';
import { StopPicture } from '../room/StopPicture';
import { teach } from '../room/words';
import { composer } from './part';
import { viewNames } from './StopForm';
import { words } from './words';

function StopRow({ stop, number, isLast }: { stop: Stop; number: number; isLast: boolean }) {
  const edition = useMemo(() => withRunOf(stop, (run) => run.summary().problem), [stop]);
  const { view = 'watch', step = 0 } = stop.state;
  const facts = [edition && problemOf(edition).id, viewNames()[view], words().atStep(pageWords().number(step))];
  const move = (by: 1 | -1) => () => composer.move(stop, by);
  const edit = () => {
    composer.edit(stop);
    bringIntoView(document.querySelector('.stop-form'));
  };
  return (
    <li class="card" aria-current={stop === composer.edited.value}>
      <button type="button" class="stop" title={words().editStop(number)} onClick={edit}>
        <StopPicture stop={stop} />
        <span class="clamped">
          {number}. {spoken(stop.title ?? stop.note)}
        </span>
        <small>{facts.filter(Boolean).join(' · ')}</small>
      </button>
      <Button variant="quiet" icon="up" label={words().moveUp(number)} disabled={number === 1} onClick={move(-1)} />
      <Button variant="quiet" icon="close" label={words().removeStop(number)} onClick={() => composer.remove(stop)} />
      <Button variant="quiet" icon="down" label={words().moveDown(number)} disabled={isLast} onClick={move(1)} />
    </li>
  );
}

/** By the second click of a double click, another stop lies under the pointer. */
const dropSecondClick = (click: MouseEvent) => click.detail > 1 && click.stopPropagation();

export function StopList() {
  const lesson = composer.lesson.value;
  return (
    <>
      <div class="heading">
        <h3>{teach().length(lesson.stops.length, minutesOf(lesson))}</h3>
        {composer.canUndo.value && (
          <Button variant="quiet" icon="undo" label={words().undoChange} onClick={composer.undo} />
        )}
      </div>
      <ol class="stops stack" onClickCapture={dropSecondClick}>
        {lesson.stops.map((stop, index) => (
          <StopRow key={index} stop={stop} number={index + 1} isLast={index === lesson.stops.length - 1} />
        ))}
      </ol>
    </>
  );
}
