import type { View } from '../../../../checker/links/page-state';
import { Button } from '../../ui/common/Button';
import { useCatalogue, usePage, usePart, useWords } from '../../ui/context';
import { createComposer } from './state';
import { COMPOSE } from './words';

/** The views that a stop can open as. */
export function useViewNames(): Partial<Record<View, string>> {
  const teach = useCatalogue(COMPOSE);
  return { ...useWords().common.views, predict: teach.quiz, build: teach.build };
}

export function StopForm() {
  const { screen } = usePage();
  const composer = usePart(createComposer);
  const teach = useCatalogue(COMPOSE);
  const { note, answer, until, view } = composer.form.value;
  const edited = composer.edited.value;
  const number = edited ? composer.stops.value.indexOf(edited) + 1 : 0;
  const write = (field: 'note' | 'answer' | 'until' | 'view') => (event: Event) =>
    composer.write({ [field]: (event.currentTarget as HTMLInputElement).value });
  return (
    <div class="stop-form">
      <label class="field">
        <span>{teach.note}</span>
        <textarea data-testid="stop-note" rows={3} value={note} onInput={write('note')} />
      </label>
      <label class="field">
        <span>{teach.stopAnswer}</span>
        <input value={answer} onInput={write('answer')} />
      </label>
      <div class="row">
        <label class="field">
          <span>{teach.opensAs}</span>
          <select value={view} onChange={write('view')}>
            {Object.entries(useViewNames()).map(([id, name]) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <label class="field">
          <span>{teach.until}</span>
          <input type="number" inputMode="numeric" max={screen.lastStep.value} value={until} onInput={write('until')} />
        </label>
      </div>
      <div class="row">
        <Button variant="primary" icon={number ? 'check' : 'plus'} testId="add-stop" onClick={composer.submit}>
          {number ? teach.saveStop(number) : teach.addStop}
        </Button>
        {edited && <Button onClick={composer.stopEditing}>{teach.cancel}</Button>}
      </div>
    </div>
  );
}
