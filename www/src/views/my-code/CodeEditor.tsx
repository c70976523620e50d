import 'prism-code-editor/layout.css';
import 'prism-code-editor/languages/clike';
import 'prism-code-editor/languages/python';
import 'prism-code-editor/prism/languages/cpp';
import 'prism-code-editor/prism/languages/java';
import 'prism-code-editor/prism/languages/python';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { createEditor, type PrismEditor } from 'prism-code-editor';
import { defaultKeymap, editHistory, editorCommands } from 'prism-code-editor/commands';
import type { SourceLanguage } from '../../../../common/source-language';
import { withLineFeeds } from '../../state/typing';
import { indentationOf } from './indentation';

interface Props {
  label: string;
  /** Tells keyboard users the way out. */
  keys: string;
  placeholder: string;
  value: string;
  language: SourceLanguage;
  faultyLine: number | undefined;
  onInput: (text: string) => void;
}

/** The editor would insert a line or an indent under a syllable that is still being composed, which then comes twice. */
function leaveToComposition(event: KeyboardEvent): void {
  // Safari has ended the composition by then, and only this code tells.
  if (event.isComposing || event.keyCode === 229) event.stopPropagation();
}

/** A real textarea over highlighted lines. Tab indents, and Escape leaves. */
export function CodeEditor({ label, keys, placeholder, value, language, faultyLine, onInput }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const editor = useRef<PrismEditor>(undefined);
  const shown = useRef(value);
  shown.current = withLineFeeds(value);

  useLayoutEffect(() => {
    const onUpdate = (text: string) => text === shown.current || onInput(text);
    const options = { language, value: shown.current, onUpdate };
    const created = createEditor(box.current, options, editorCommands(defaultKeymap, []), editHistory());
    created.textarea.dataset.testid = 'code';
    editor.current = created;
    return created.remove;
  }, []);

  useLayoutEffect(() => {
    editor.current?.setOptions({ value: shown.current, language, ...indentationOf(shown.current) });
  }, [value, language]);

  useLayoutEffect(() => {
    const area = editor.current?.textarea;
    area?.setAttribute('aria-label', label);
    area?.setAttribute('aria-description', keys);
    area?.setAttribute('placeholder', placeholder);
  }, [label, keys, placeholder]);

  useLayoutEffect(() => {
    const line = faultyLine ? editor.current?.lines[faultyLine] : undefined;
    const scroller = editor.current?.container;
    if (!line || !scroller) return undefined;
    line.classList.add('faulty');
    // The finding takes room from the editor, and its hints more. One who is typing stays where they are.
    const resizing = new ResizeObserver(() => {
      if (!editor.current?.focused) scroller.scrollTo({ top: line.offsetTop - scroller.clientHeight / 2, left: 0 });
    });
    resizing.observe(scroller);
    return () => {
      resizing.disconnect();
      line.classList.remove('faulty');
    };
  }, [faultyLine, value]);

  return <div class="code-editor" ref={box} data-keys={keys} onKeyDownCapture={leaveToComposition} />;
}
