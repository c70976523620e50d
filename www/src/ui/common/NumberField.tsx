interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

/** Reports valid values only. The browser explains an invalid one when its form is sent. */
export const NumberField = ({ label, value, min, max, onChange }: Props) => (
  <label class="field">
    <span>{label}</span>
    <input
      type="number"
      inputMode="numeric"
      required
      {...{ value, min, max }}
      onInput={({ currentTarget }) => currentTarget.validity.valid && onChange(currentTarget.valueAsNumber)}
    />
  </label>
);
