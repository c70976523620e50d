import { useState } from 'preact/hooks';
import { Field } from './Field';

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
  /** Told after each keystroke whether the field holds a value that it accepts. */
  onValidity?: (isValid: boolean) => void;
}

/** Reports valid values only. The browser explains an invalid one when its form is sent. */
export function NumberField({ label, value, min, max, onChange, onValidity }: Props) {
  const [invalid, setInvalid] = useState<{ text: string; inPlaceOf: number }>();
  const invalidText = invalid?.inPlaceOf === value ? invalid.text : undefined;
  const take = ({ validity, value: text, valueAsNumber }: HTMLInputElement) => {
    setInvalid(validity.valid ? undefined : { text, inPlaceOf: value });
    onValidity?.(validity.valid);
    if (validity.valid) onChange(valueAsNumber);
  };
  return (
    <Field label={label}>
      <input
        type="number"
        inputMode="numeric"
        required
        min={min}
        max={max}
        value={invalidText ?? value}
        aria-invalid={invalidText !== undefined}
        onInput={({ currentTarget }) => take(currentTarget)}
      />
    </Field>
  );
}
