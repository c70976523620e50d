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
  /** The line that has just run, while the learner steps. */
  litLine: number | undefined;
  onInput: (text: string) => void;
}

/** The editor would insert a line or an indent under a syllable that is still being composed, which then comes twice. */
function leaveToComposition(event: KeyboardEvent): void {
  // Safari has ended the composition by then, and only this code tells.
  if (event.isComposing || event.keyCode === 229) event.stopPropagation();
}

/** A real textarea over highlighted lines. Tab indents, and Escape leaves. */
export function CodeEditor({ label, keys, placeholder, value, language, faultyLine, litLine, onInput }: Props) {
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
    const { lines, container: scroller } = editor.current ?? {};
    const [faulty, lit] = [faultyLine, litLine].map((number) => (number ? lines?.[number] : undefined));
    const line = lit ?? faulty;
    if (!line || !scroller) return undefined;
    faulty?.classList.add('faulty');
    lit?.classList.add('lit');
    // It also fires at once. The code holds still while the line is well in sight, and for one who is typing.
    const resizing = new ResizeObserver(() => {
      const offCentre = line.offsetTop + line.offsetHeight - scroller.scrollTop - scroller.clientHeight / 2;
      const isInSight = Math.abs(offCentre) < scroller.clientHeight / 2 - 2 * line.offsetHeight;
      if (!isInSight && !editor.current?.focused) scroller.scrollTo({ top: scroller.scrollTop + offCentre, left: 0 });
    });
    resizing.observe(scroller);
    return () => {
      resizing.disconnect();
      faulty?.classList.remove('faulty');
      lit?.classList.remove('lit');
    };
  }, [faultyLine, litLine, value]);

  return <div class="code-editor editor" ref={box} data-keys={keys} onKeyDownCapture={leaveToComposition} />;
}
