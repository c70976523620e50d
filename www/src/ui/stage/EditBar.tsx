// The controls of the tool that is changing the input.
import './edit-bar.css';
import { useState } from 'preact/hooks';
import { type Point, problemFacts, type Run } from '../../../../common/engine';
import { Button } from '../common/Button';
import { Field, Select } from '../common/Field';
import { useKeys } from '../common/keys';
import { NumberField } from '../common/NumberField';
import { common, editor, pageWords, screen } from '../page';

function ValueTool({ at, run }: { at: Point; run: Run }) {
  const { editing } = screen.problem.value;
  const axes = editing.axes(run, pageWords());
  // While a field names no cell, the keypad must not change the one that was selected before.
  const [badIndexes, setBadIndexes] = useState<Partial<Record<keyof Point, number | undefined>>>({});
  const badAxis = (['row', 'column'] as const).find((name) => badIndexes[name] === at[name]);
  const firstName = badAxis ? Number(axes[badAxis].names) : 0;

  const [lowest, highest] = problemFacts(screen.edition.value).values;
  const values = Array.from({ length: highest - lowest + 1 }, (_, offset) => lowest + offset);
  const set = (value: number) => badAxis || editor.apply(editing.set(at, value));
  useKeys(Object.fromEntries(values.map((value) => [value, () => set(value)])));
  const current = editing.valueAt(at, run);

  function field(axis: keyof Point) {
    const { label, count, names } = axes[axis];
    const select = (index: number) => editor.select({ ...at, [axis]: index });
    return typeof names === 'number' ? (
      <NumberField
        label={label}
        value={at[axis] + names}
        min={names}
        max={count - 1 + names}
        onChange={(value) => select(value - names)}
        onValidity={(isValid) => setBadIndexes({ ...badIndexes, [axis]: isValid ? undefined : at[axis] })}
      />
    ) : (
      <Field label={label}>
        <Select value={at[axis]} options={[...names.keys()]} nameOf={(index) => names[index]} onChange={select} />
      </Field>
    );
  }
  return (
    <>
      {field('row')}
      {field('column')}
      {editing.hasStart && (
        <Button disabled={!!badAxis} onClick={() => editor.apply({ start: at })}>
          {pageWords().common.startHere}
        </Button>
      )}
      <fieldset class="keypad" aria-label={pageWords().common.value} disabled={!!badAxis}>
        {values.map((value) => (
          <Button key={value} pressed={!badAxis && value === current} onClick={() => set(value)}>
            {value}
          </Button>
        ))}
      </fieldset>
      {badAxis && (
        <p class="aside" role="status">
          {axes[badAxis].label}: {pageWords().common.between(firstName, firstName + axes[badAxis].count - 1)}
        </p>
      )}
    </>
  );
}

export function EditBar() {
  const tool = editor.tool.value;
  const run = screen.run.value;
  useKeys({ Escape: editor.close });
  return (
    <div class="edit-bar row wraps">
      {tool && run && <ValueTool at={tool.at} run={run} />}
      <Button icon="check" onClick={editor.close}>
        {common().done}
      </Button>
    </div>
  );
}
