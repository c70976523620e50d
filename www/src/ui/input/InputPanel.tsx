import { useRef } from 'preact/hooks';
import { isValid } from '../../../../common/engine';
import { skippedTitles } from '../../state/opened';
import { Button, CopyButton } from '../common/Button';
import { FileButton } from '../common/FileButton';
import { useKeys } from '../common/keys';
import { lazy } from '../common/lazy';
import { Popup } from '../common/Popup';
import { isTooLongToShow, selectPlace, TextEditor } from '../common/TextEditor';
import { common, inputs, page, screen } from '../page';
import { InputError, ReadingNotes } from './Messages';

const Examples = lazy(async () => (await import('./Examples')).Examples);

/** A faulty case counts too, but not one number, one row or an output. */
const holdsCase = (text: string) => /\d.*(\n|\\n)[\s\S]*\d[ \t,]+\d/.test(text.slice(0, 2000)) || isValid(text);

function UndoButtons() {
  useKeys({ 'Ctrl+z': inputs.undo, 'Ctrl+Shift+z': inputs.redo, 'Ctrl+y': inputs.redo });
  return (
    <>
      <Button
        variant="quiet"
        icon="undo"
        label={common().undo}
        testId="undo"
        disabled={!inputs.canUndo.value}
        onClick={inputs.undo}
      />
      {inputs.canRedo.value && <Button variant="quiet" icon="redo" label={common().redo} onClick={inputs.redo} />}
    </>
  );
}

export function InputPanel({ leastRows = 6 }: { leastRows?: number }) {
  const opened = screen.opened.value;
  const area = useRef<HTMLTextAreaElement>(null);
  const place = opened.error?.place;
  const isExample = Object.values(opened.problem.examples).includes(opened.text);
  const showPlace = () => {
    if (place && area.current) selectPlace(area.current, place.line, place.column, place.found.length);
  };
  return (
    <section class="input-panel stack titled" aria-labelledby="input-heading">
      <div class="heading">
        <h2 id="input-heading">{common().input}</h2>
        {screen.edition.value !== opened.problem.id && <span class="tag">{common().edition}</span>}
        <UndoButtons />
      </div>
      <TextEditor
        label={common().input}
        testId="input"
        value={opened.text}
        fileName={opened.draft.fileName}
        placeholder={common().inputPlaceholder}
        rows={{ min: leastRows, max: 10 }}
        faultyLine={place?.line}
        dimmedLines={skippedTitles(opened)}
        onInput={inputs.type}
        isReplacedBy={(pasted) => isExample && holdsCase(pasted)}
        history={inputs}
        areaRef={area}
      />
      <div class="row wraps tools">
        <Popup text={common().examples}>
          <Examples />
        </Popup>
        <FileButton label={common().open} testId="file" onText={page.files.open} />
        <CopyButton text={() => opened.text} />
      </div>
      <InputError onShow={place && !isTooLongToShow(opened.text) ? showPlace : undefined} />
      <ReadingNotes />
    </section>
  );
}
