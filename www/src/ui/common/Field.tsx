import type { ComponentChildren } from 'preact';

export const Field = ({ label, children }: { label: string; children: ComponentChildren }) => (
  // biome-ignore lint/a11y/noLabelWithoutControl: the child is its control.
  <label class="field stack">
    <span class="aside">{label}</span>
    {children}
  </label>
);

interface SelectProps<T> {
  /** Its name, where no label stands around it. */
  label?: string;
  value: T;
  options: readonly T[];
  nameOf: (option: T) => string | undefined;
  onChange: (option: T) => void;
}

export const Select = <T extends string | number>({ label, value, options, nameOf, onChange }: SelectProps<T>) => (
  <select
    aria-label={label}
    value={value}
    onChange={(event) => onChange(options[event.currentTarget.selectedIndex] as T)}
  >
    {options.map((option) => (
      <option key={option} value={option}>
        {nameOf(option)}
      </option>
    ))}
  </select>
);
