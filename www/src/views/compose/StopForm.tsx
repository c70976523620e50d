import type { View } from '../../../../common/links/page-state';
import { MISTAKES } from '../../../../common/words/mistakes';
import { Alert } from '../../ui/common/Alert';
import { Button } from '../../ui/common/Button';
import { Field, Select } from '../../ui/common/Field';
import { common, inLanguage, screen } from '../../ui/page';
import { teach } from '../room/words';
import { type Fault, type Form, MOST_MINUTES } from './form';
import { composer } from './part';
import { words } from './words';

/** The views that a stop can open as. */
export const viewNames = (): Partial<Record<View, string>> => ({
  ...common().views,
  predict: teach().quiz,
  build: teach().build,
});

function faultText(fault: Fault): string {
  if (fault.kind === 'until') return words().badUntil(fault.first, fault.last);
  return fault.kind === 'minutes' ? words().badMinutes(MOST_MINUTES) : words()[fault.kind];
}

export function StopForm() {
  const { known } = inLanguage(MISTAKES);
  const form = composer.form.value;
  const edited = composer.edited.value;
  const number = edited ? composer.lesson.value.stops.indexOf(edited) + 1 : 0;
  const fault = composer.fault.value;
  const justSaved = composer.justSaved.value;
  const bound = (field: keyof Form) => ({
    value: form[field] ?? '',
    onInput: (event: Event) => composer.write({ [field]: (event.currentTarget as HTMLInputElement).value }),
  });
  return (
    <div class="stop-form stack">
      <Field label={words().note}>
        <textarea data-testid="stop-note" rows={3} placeholder={words().how} {...bound('note')} />
      </Field>
      <Field label={words().stopAnswer}>
        <input {...bound('answer')} />
      </Field>
      <Field label={words().opensAs}>
        <Select
          value={form.view}
          options={Object.keys(viewNames()) as View[]}
          nameOf={(view) => viewNames()[view]}
          onChange={(view) => composer.write({ view })}
        />
      </Field>
      {/* The mistake belongs to the stage, which shows it at once. */}
      <Field label={words().mistake}>
        <Select
          value={screen.mistake.value ?? ''}
          options={['', ...screen.knownMistakes.value]}
          nameOf={(id) => known[id]?.[0] ?? words().noMistake}
          onChange={(id) => screen.setMistake(id || undefined)}
        />
      </Field>
      <Field label={words().until}>
        <input inputMode="numeric" aria-invalid={fault?.kind === 'until'} {...bound('until')} />
      </Field>
      <Field label={words().minutes}>
        <input inputMode="numeric" aria-invalid={fault?.kind === 'minutes'} {...bound('minutes')} />
      </Field>
      <div class="row">
        {/* The key makes Add another button than Save, so that a double click on Save does not press it. */}
        <Button
          key={number > 0}
          variant="primary"
          icon={number ? 'check' : 'plus'}
          testId="add-stop"
          onClick={composer.submit}
        >
          {number ? words().saveStop(number) : words().addStop}
        </Button>
        {composer.isEditing.value && <Button onClick={composer.cancel}>{words().cancel}</Button>}
        <p class="aside" role="status">
          {justSaved && words().saved(justSaved)}
        </p>
      </div>
      {fault && <Alert>{faultText(fault)}</Alert>}
    </div>
  );
}
