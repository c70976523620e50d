import type { Ref } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { LONGEST_KEYSTROKE, withLineFeeds } from '../../state/typing';
import { common } from '../page';

/** As in ui/input/input.css. */
export const LINE_HEIGHT = 22;
const MOST_LINES_IN_VIEW = 60;
/** A textarea takes seconds to lay out much more. 10,000 dice fit, with a title and an output. */
const MOST_SHOWN = { characters: 200_000, lines: 10_500 };
/** The browser's own editing takes time for each line that comes or goes, and for each line around it. */
const LONGEST_NATIVE_EDIT = 2000;
/** Taking more from the clipboard is slow enough that a frame is drawn before the text is read. */
const LONGEST_IN_ONE_FRAME = 10_000_000;

const countLines = (text: string) => text.split(/\r\n?|\n/, MOST_SHOWN.lines + 1).length;

export const isTooLongToShow = (text: string, mostLines = MOST_SHOWN.lines) =>
  text.length > MOST_SHOWN.characters || countLines(text) > mostLines;

/** The top left corner of a text. */
function preview(text: string): string {
  const lines = text.slice(0, 200).split('\n', 4);
  return `${lines.map((line) => line.slice(0, 28)).join('\n')}…`;
}

interface Props {
  label: string;
  testId: string;
  value: string;
  /** `isWhole`: a paste took the place of all that was there. */
  onInput: (text: string, isWhole: boolean) => void;
  /** Whether this paste takes the place of all that is there, wherever the caret stands. */
  isReplacedBy?: (pasted: string) => boolean;
  rows: { min: number; max: number };
  /** A lower limit on the lines that are shown, for a field that has other work to do on each change. */
  mostLines?: number;
  placeholder?: string;
  fileName?: string | undefined;
  faultyLine?: number | undefined;
  dimmedLines?: readonly number[];
  /** Takes the place of the browser's own history, which knows only what was typed. */
  history?: { undo: () => void; redo: () => void };
  areaRef?: Ref<HTMLTextAreaElement>;
}

/** Line numbers are drawn only for the lines in view. */
function Gutter({ lines, scrolled, classOf }: { lines: number; scrolled: number; classOf: (line: number) => string }) {
  const first = Math.floor(Math.max(0, scrolled) / LINE_HEIGHT);
  const count = Math.min(MOST_LINES_IN_VIEW, lines - first);
  return (
    <div class="gutter" aria-hidden="true" style={{ translate: `0 ${first * LINE_HEIGHT - scrolled}px` }}>
      {Array.from({ length: count }, (_, offset) => first + offset + 1).map((line) => (
        <div key={line} class={classOf(line)} data-number={line} />
      ))}
    </div>
  );
}

/** A plain textarea, with line numbers and a mark on the line at fault. */
export function TextEditor(props: Props) {
  const { value, onInput, rows, history } = props;
  const [scrolled, setScrolled] = useState(0);
  const isHidden = useMemo(() => isTooLongToShow(value, props.mostLines), [value]);
  const lines = useMemo(() => (isHidden ? 1 : countLines(value)), [value]);
  const placeCaret = useRef<() => void>(undefined);
  const replacesAll = useRef(false);
  useLayoutEffect(() => {
    placeCaret.current?.();
    placeCaret.current = undefined;
  }, [value]);

  function report(text: string): void {
    onInput(text, replacesAll.current);
    replacesAll.current = false;
  }

  function spliceIfLong(event: Event, inserted: string): void {
    const area = event.currentTarget as HTMLTextAreaElement;
    if (props.isReplacedBy?.(inserted)) area.select();
    const { selectionStart, selectionEnd } = area;
    replacesAll.current = inserted.length > LONGEST_KEYSTROKE && selectionEnd - selectionStart === area.value.length;
    if (Math.max(inserted.length, selectionEnd - selectionStart) <= LONGEST_NATIVE_EDIT) return;
    event.preventDefault();
    const head = area.value.slice(0, selectionStart) + withLineFeeds(inserted);
    placeCaret.current = () => area.setSelectionRange(head.length, head.length);
    const text = head + area.value.slice(selectionEnd);
    if (text.length <= LONGEST_IN_ONE_FRAME) report(text);
    else requestAnimationFrame(() => setTimeout(() => report(text)));
  }

  function beforeInput(event: InputEvent): void {
    if (/^(insertText|deleteContent|deleteByCut)/.test(event.inputType)) spliceIfLong(event, event.data ?? '');
  }

  function travel(event: KeyboardEvent): void {
    const isChord = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (!history || !isChord || !['KeyZ', 'KeyY'].includes(event.code)) return;
    event.preventDefault();
    if (event.code === 'KeyY' || event.shiftKey) history.redo();
    else history.undo();
  }

  function classOf(line: number): string {
    if (isHidden) return '';
    if (line === props.faultyLine) return 'faulty';
    return props.dimmedLines?.includes(line) ? 'dimmed' : '';
  }

  return (
    <>
      <div class="editor" style={{ '--digits': String(lines).length }}>
        <Gutter lines={lines} scrolled={scrolled} classOf={classOf} />
        <textarea
          ref={props.areaRef ?? null}
          aria-label={props.label}
          aria-invalid={props.faultyLine !== undefined}
          data-testid={props.testId}
          rows={isHidden ? 2 : Math.min(rows.max, Math.max(rows.min, lines))}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          value={isHidden ? '' : value}
          placeholder={isHidden ? preview(value) : props.placeholder}
          onPaste={(event) => spliceIfLong(event, event.clipboardData?.getData('text/plain') ?? '')}
          onBeforeInput={beforeInput}
          onKeyDown={travel}
          onInput={({ currentTarget }) => report(currentTarget.value)}
          onScroll={({ currentTarget }) => setScrolled(currentTarget.scrollTop)}
        />
      </div>
      {isHidden && <p class="aside">{common().large(props.fileName, value.length)}</p>}
    </>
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
