import type { Ref } from 'preact';
import { useMemo, useState } from 'preact/hooks';

/** As in styles/input.css. */
export const LINE_HEIGHT = 22;
const MOST_LINES_IN_VIEW = 60;

interface Props {
  label: string;
  testId: string;
  value: string;
  onInput: (text: string) => void;
  rows: { min: number; max: number };
  placeholder?: string;
  faultyLine?: number | undefined;
  dimmedLines?: readonly number[];
  onPaste?: (event: ClipboardEvent) => void;
  areaRef?: Ref<HTMLTextAreaElement>;
}

/** A plain textarea, with line numbers and a mark on the line at fault. */
export function TextEditor({
  label,
  testId,
  value,
  onInput,
  rows,
  placeholder,
  faultyLine,
  dimmedLines = [],
  onPaste,
  areaRef,
}: Props) {
  const [scrolled, setScrolled] = useState(0);
  const lines = useMemo(() => value.split(/\r\n?|\n/).length, [value]);
  const first = Math.floor(Math.max(0, scrolled) / LINE_HEIGHT);
  const numbers = Array.from(
    { length: Math.min(MOST_LINES_IN_VIEW, lines - first) },
    (_, offset) => first + offset + 1,
  );
  const look = (line: number) => (line === faultyLine ? 'faulty' : dimmedLines.includes(line) ? 'dimmed' : undefined);
  return (
    <div class="editor" style={{ '--digits': String(lines).length }}>
      <div class="gutter" aria-hidden="true" style={{ translate: `0 ${first * LINE_HEIGHT - scrolled}px` }}>
        {numbers.map((line) => (
          <div key={line} class={look(line)} data-number={line} />
        ))}
      </div>
      <textarea
        ref={areaRef ?? null}
        aria-label={label}
        aria-invalid={faultyLine !== undefined}
        data-testid={testId}
        rows={Math.min(rows.max, Math.max(rows.min, lines))}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        {...{ value, placeholder, onPaste }}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
        onScroll={({ currentTarget }) => setScrolled(currentTarget.scrollTop)}
      />
    </div>
  );
}

/** Selects `length` characters at a line and column, both from 1, and scrolls there. */
export function selectPlace(area: HTMLTextAreaElement, line: number, column: number, length: number): void {
  const lines = area.value.split('\n', line);
  const before = [...(lines.pop() ?? '')].slice(0, column - 1).join('');
  const start = lines.reduce((sum, text) => sum + text.length + 1, before.length);
  area.setSelectionRange(start, start + length);
  area.focus();
  scrollToLine(area, line);
}

/** Leaves two lines in view above it. */
export function scrollToLine(box: Element, line: number): void {
  box.scrollTop = (line - 3) * LINE_HEIGHT;
}
