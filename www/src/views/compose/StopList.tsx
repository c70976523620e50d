import { type Stop, said } from '../../lessons/lesson';
import { Button } from '../../ui/common/Button';
import { bringIntoView } from '../../ui/common/scroll';
import { useCatalogue, usePage, usePart, useWords } from '../../ui/context';
import { useViewNames } from './StopForm';
import { createComposer } from './state';
import { COMPOSE } from './words';

export function StopList() {
  const { settings } = usePage();
  const composer = usePart(createComposer);
  const words = useWords();
  const teach = useCatalogue(COMPOSE);
  const viewNames = useViewNames();
  const stops = composer.stops.value;
  const edit = (stop: Stop) => {
    composer.edit(stop);
    bringIntoView(document.querySelector('.stop-form'));
  };
  return (
    <>
      <div class="heading">
        <h3>{teach.stops(stops.length)}</h3>
        {composer.canUndo.value && (
          <Button variant="quiet" icon="undo" label={teach.undoChange} onClick={composer.undo} />
        )}
      </div>
      <ol class="stops">
        {stops.map((stop, index) => {
          const number = index + 1;
          const { view = 'watch', step = 0 } = stop.state;
          return (
            <li key={index} aria-current={stop === composer.edited.value}>
              <button type="button" class="menu-item" title={teach.editStop(number)} onClick={() => edit(stop)}>
                <span>{said(stop.note, settings.language.value)}</span>
                <small>{[number, viewNames[view], teach.atStep(words.number(step))].join(' · ')}</small>
              </button>
              <Button
                variant="quiet"
                icon="up"
                label={teach.moveUp(number)}
                disabled={number === 1}
                onClick={() => composer.move(stop, -1)}
              />
              <Button
                variant="quiet"
                icon="down"
                label={teach.moveDown(number)}
                disabled={number === stops.length}
                onClick={() => composer.move(stop, 1)}
              />
              <Button
                variant="quiet"
                icon="close"
                label={teach.removeStop(number)}
                onClick={() => composer.remove(stop)}
              />
            </li>
          );
        })}
      </ol>
    </>
  );
}
