import type { View } from '../../../../common/links/page-state';
import { MISTAKES } from '../../../../common/words/mistakes';
import { Button } from '../../ui/common/Button';
import { useCatalogue, usePage, usePart, useWords } from '../../ui/context';
import { type Form, MOST_MINUTES } from './form';
import { createComposer } from './state';
import { COMPOSE } from './words';

/** The views that a stop can open as. */
export function useViewNames(): Partial<Record<View, string>> {
  const words = useCatalogue(COMPOSE);
  return { ...useWords().common.views, predict: words.quiz, build: words.build };
}

/** The mistake belongs to the stage, which shows it at once. */
function MistakeField() {
  const { screen } = usePage();
  const words = useCatalogue(COMPOSE);
  const { known } = useCatalogue(MISTAKES);
  return (
    <label class="field">
      <span>{words.mistake}</span>
      <select
        value={screen.mistake.value ?? ''}
        onChange={({ currentTarget }) => screen.setMistake(currentTarget.value || undefined)}
      >
        <option value="">{words.noMistake}</option>
        {screen.knownMistakes.value.map((id) => (
          <option key={id} value={id}>
            {known[id]?.[0] ?? id}
          </option>
        ))}
      </select>
    </label>
  );
}

function FaultMessage() {
  const words = useCatalogue(COMPOSE);
  const fault = usePart(createComposer).fault.value;
  if (!fault) return null;
  const others = { unreadable: words.unreadable, tooLong: words.tooLong, minutes: words.badMinutes(MOST_MINUTES) };
  return (
    <p class="message bad" role="alert">
      {fault.kind === 'until' ? words.badUntil(fault.first, fault.last) : others[fault.kind]}
    </p>
  );
}

export function StopForm() {
  const composer = usePart(createComposer);
  const words = useCatalogue(COMPOSE);
  const form = composer.form.value;
  const edited = composer.edited.value;
  const number = edited ? composer.lesson.value.stops.indexOf(edited) + 1 : 0;
  const justSaved = composer.justSaved.value;
  const bound = (field: keyof Form) => ({
    value: form[field] ?? '',
    onInput: (event: Event) => composer.write({ [field]: (event.currentTarget as HTMLInputElement).value }),
  });
  return (
    <div class="stop-form">
      <label class="field whole">
        <span>{words.note}</span>
        <textarea data-testid="stop-note" rows={3} placeholder={words.how} {...bound('note')} />
      </label>
      <label class="field whole">
        <span>{words.stopAnswer}</span>
        <input {...bound('answer')} />
      </label>
      <label class="field">
        <span>{words.opensAs}</span>
        <select {...bound('view')}>
          {Object.entries(useViewNames()).map(([id, name]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <MistakeField />
      <label class="field">
        <span>{words.until}</span>
        <input inputMode="numeric" aria-invalid={composer.fault.value?.kind === 'until'} {...bound('until')} />
      </label>
      <label class="field">
        <span>{words.minutes}</span>
        <input inputMode="numeric" aria-invalid={composer.fault.value?.kind === 'minutes'} {...bound('minutes')} />
      </label>
      <div class="row whole">
        {/* The key makes Add another button than Save, so that a double click on Save does not press it. */}
        <Button
          key={number > 0}
          variant="primary"
          icon={number ? 'check' : 'plus'}
          testId="add-stop"
          onClick={composer.submit}
        >
          {number ? words.saveStop(number) : words.addStop}
        </Button>
        {composer.isEditing.value && <Button onClick={composer.cancel}>{words.cancel}</Button>}
        <p class="aside" role="status">
          {justSaved && words.saved(justSaved)}
        </p>
      </div>
      <FaultMessage />
    </div>
  );
}
