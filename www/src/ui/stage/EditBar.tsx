// The controls of the tool that is changing the input.
import './edit-bar.css';
import { useState } from 'preact/hooks';
import { type Point, problemFacts, type Run } from '../../../../common/engine';
import type { Axis } from '../../problems/descriptor';
import { Button } from '../common/Button';
import { useKeys } from '../common/keys';
import { NumberField } from '../common/NumberField';
import { usePage, useWords } from '../context';

interface AxisProps {
  axis: Axis;
  index: number;
  onChange: (index: number) => void;
  onValidity: (isValid: boolean) => void;
}

function AxisField({ axis: { label, count, names }, index, onChange, onValidity }: AxisProps) {
  if (typeof names === 'number') {
    return (
      <NumberField
        label={label}
        value={index + names}
        min={names}
        max={count - 1 + names}
        onChange={(value) => onChange(value - names)}
        onValidity={onValidity}
      />
    );
  }
  return (
    <label class="field">
      <span>{label}</span>
      <select value={index} onChange={({ currentTarget }) => onChange(Number(currentTarget.value))}>
        {names.map((name, option) => (
          <option key={name} value={option}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

function ValueTool({ at, run }: { at: Point; run: Run }) {
  const { screen, editor } = usePage();
  const words = useWords();
  const { editing } = screen.problem.value;
  const axes = editing.axes(run, words);
  // While a field names no cell, the keypad must not change the one that was selected before.
  const [badIndexes, setBadIndexes] = useState<Partial<Record<keyof Point, number | undefined>>>({});
  const badAxis = (['row', 'column'] as const).find((name) => badIndexes[name] === at[name]);
  const firstName = badAxis ? Number(axes[badAxis].names) : 0;

  const [lowest, highest] = problemFacts(screen.edition.value).values;
  const values = Array.from({ length: highest - lowest + 1 }, (_, offset) => lowest + offset);
  const set = (value: number) => badAxis || editor.apply(editing.set(at, value));
  useKeys(Object.fromEntries(values.map((value) => [value, () => set(value)])));
  const current = editing.valueAt(at, run);

  const field = (name: keyof Point) => (
    <AxisField
      axis={axes[name]}
      index={at[name]}
      onChange={(index) => editor.select({ ...at, [name]: index })}
      onValidity={(isValid) => setBadIndexes({ ...badIndexes, [name]: isValid ? undefined : at[name] })}
    />
  );
  return (
    <>
      {field('row')}
      {field('column')}
      {editing.hasStart && (
        <Button disabled={!!badAxis} onClick={() => editor.apply({ start: at })}>
          {words.common.startHere}
        </Button>
      )}
      <fieldset class="keypad" aria-label={words.common.value} disabled={!!badAxis}>
        {values.map((value) => (
          <Button key={value} pressed={!badAxis && value === current} onClick={() => set(value)}>
            {value}
          </Button>
        ))}
      </fieldset>
      {badAxis && (
        <p class="aside" role="status">
          {axes[badAxis].label}: {words.common.between(firstName, firstName + axes[badAxis].count - 1)}
        </p>
      )}
    </>
  );
}

export function EditBar() {
  const { screen, editor } = usePage();
  const { common } = useWords();
  const tool = editor.tool.value;
  const run = screen.run.value;
  useKeys({ Escape: editor.close });
  return (
    <div class="edit-bar">
      {tool && run && <ValueTool at={tool.at} run={run} />}
      <Button icon="check" onClick={editor.close}>
        {common.done}
      </Button>
    </div>
  );
}
