// The learner's program, and the button that runs it.
import { faultyLineOf } from '../../../../checker/report/sentences';
import { Button } from '../../ui/common/Button';
import { FileButton } from '../../ui/common/FileButton';
import { isTooLongToShow, TextEditor } from '../../ui/common/TextEditor';
import { usePage, useWords } from '../../ui/context';
import { CodeEditor } from './CodeEditor';
import { CommandLine } from './OtherLanguages';
import { useDebug, useDebugWords } from './part';
import type { Trial } from './state/trials';

function markedLineOf(trial: Trial | undefined): number | undefined {
  const { located, failure } = (trial?.status === 'ended' && trial.judgement) || {};
  return faultyLineOf(located?.firstWrong) ?? failure?.execution.error?.line;
}

/** The editions' inputs differ, so a program solves only one. */
function EditionSwitch() {
  const { screen } = usePage();
  const debug = useDebug();
  const { common } = useWords();
  const { id, editions: [other] = [] } = screen.problem.value;
  if (!other) return null;
  return (
    <label class="row edition aside">
      <input
        type="checkbox"
        checked={screen.edition.value === other}
        onChange={({ currentTarget }) => debug.chooseEdition(currentTarget.checked ? other : id)}
      />
      {common.edition}
    </label>
  );
}

function RunButtons() {
  const { screen } = usePage();
  const debug = useDebug();
  const words = useDebugWords();
  const isRunning = debug.trial.value?.status === 'running';
  const isIdle = !isRunning && debug.code.value.text.value.trim() !== '';
  return (
    <div class="row run-buttons">
      <Button variant="primary" icon="play" testId="run-code" disabled={!isIdle} onClick={debug.findFailingCase}>
        {words.find}
      </Button>
      {isRunning ? (
        <Button testId="stop-code" onClick={debug.stop}>
          {words.stop}
        </Button>
      ) : (
        <Button
          variant="quiet"
          testId="run-input"
          disabled={!isIdle || !screen.run.value}
          onClick={debug.runOnThisInput}
        >
          {words.runOnInput}
        </Button>
      )}
    </div>
  );
}

export function CodePanel() {
  const { screen } = usePage();
  const debug = useDebug();
  const words = useDebugWords();
  const { common } = useWords();
  const code = debug.code.value;
  const language = debug.language.value;
  const editing = { label: words.code, value: code.text.value, onInput: code.type };
  return (
    <section class="code-panel" aria-labelledby="code-heading">
      <div class="heading">
        <h2 id="code-heading">{words.code}</h2>
        <EditionSwitch />
        {code.hasEarlier.value && (
          <Button variant="quiet" icon="undo" label={words.bringBack} onClick={code.bringBack} />
        )}
        <FileButton label={common.open} onText={code.replace} />
      </div>
      {isTooLongToShow(code.text.value) ? (
        <TextEditor {...editing} testId="code" rows={{ min: 6, max: 6 }} />
      ) : (
        <CodeEditor
          {...editing}
          key={screen.problem.value.id}
          keys={words.keys}
          placeholder={words.codePlaceholder}
          language={language}
          faultyLine={markedLineOf(debug.trial.value)}
        />
      )}
      {!code.isKept.value && (
        <p class="message note" role="status">
          {words.unsaved}
        </p>
      )}
      {language === 'python' ? (
        <RunButtons />
      ) : (
        <div class="message" role="status">
          <strong>{words.recognised[language]}</strong>
          <CommandLine />
        </div>
      )}
    </section>
  );
}
