import { useRef } from 'preact/hooks';
import { redoable, undoable } from '../../state/drafts';
import { openFile } from '../../state/files';
import { isSaved, outcome, problem, redo, replaceInput, source, traits, typeText, undo } from '../../state/input';
import { words } from '../../state/settings';
import { Button } from '../common/Button';
import { MenuItem, Popup } from '../common/Popup';
import { selectPlace, TextEditor } from '../common/TextEditor';
import { InputError, ReadingNotes, skippedTitles } from './Messages';
import { RandomForm } from './RandomForm';

/** A textarea takes seconds to lay out much more. 10,000 dice fit. */
const LONGEST_SHOWN = 200_000;

function Examples({ close }: { close: () => void }) {
  const { kind, examples } = traits.value;
  const names: Record<string, string> = words.value[kind].examples;
  return Object.entries(examples).map(([id, text]) => {
    const open = () => {
      replaceInput({ text });
      close();
    };
    return <MenuItem key={id} title={names[id] ?? id} onClick={open} />;
  });
}

/** The top left corner of a text that is too large to show. */
function preview(text: string): string {
  const lines = text.slice(0, 200).split('\n', 4);
  return `${lines.map((line) => line.slice(0, 28)).join('\n')}…`;
}

function pasteLargeText(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain') ?? '';
  if (text.length <= LONGEST_SHOWN) return;
  event.preventDefault();
  const { value, selectionStart, selectionEnd } = event.currentTarget as HTMLTextAreaElement;
  replaceInput({ text: value.slice(0, selectionStart) + text + value.slice(selectionEnd) });
}

export function InputPanel() {
  const { page } = words.value;
  const { text, fileName } = source.value;
  const isLarge = text.length > LONGEST_SHOWN;
  const area = useRef<HTMLTextAreaElement>(null);
  const place = outcome.value.error?.place;
  const showPlace = () =>
    place && area.current && selectPlace(area.current, place.line, place.column, place.found.length);
  return (
    <section class="input-panel" aria-labelledby="input-heading">
      <div class="heading">
        <h2 id="input-heading">{page.input}</h2>
        {problem.value === 'codetree' && <span class="tag">{page.edition}</span>}
        {undoable.value.length > 0 && (
          <Button look="quiet" icon="undo" onClick={undo}>
            {page.undo}
          </Button>
        )}
        {redoable.value.length > 0 && <Button look="quiet" icon="redo" label={page.redo} onClick={redo} />}
      </div>
      <TextEditor
        label={page.input}
        testId="input"
        value={isLarge ? '' : text}
        placeholder={isLarge ? preview(text) : page.inputPlaceholder}
        rows={{ min: 6, max: 10 }}
        faultyLine={isLarge ? undefined : place?.line}
        dimmedLines={isLarge ? [] : skippedTitles()}
        onInput={(typed) => (isLarge ? replaceInput({ text: typed }) : typeText(typed))}
        onPaste={pasteLargeText}
        areaRef={area}
      />
      <div class="row tools">
        <Popup text={page.examples}>{(close) => <Examples close={close} />}</Popup>
        <Popup text={page.random}>{() => <RandomForm key={problem.value} />}</Popup>
        <label class="button">
          {page.open}
          <input
            type="file"
            class="unseen"
            data-testid="file"
            onChange={({ currentTarget }) => {
              openFile(currentTarget.files?.[0]);
              currentTarget.value = '';
            }}
          />
        </label>
      </div>
      <InputError onShow={place && !isLarge ? showPlace : undefined} />
      <ReadingNotes />
      {isLarge && <p class="aside">{page.large(fileName, text.length)}</p>}
      {!isSaved.value && !fileName && <p class="aside">{page.unsaved}</p>}
    </section>
  );
}
