// The learner's program, and the one button that checks it.

import { useEffect } from 'preact/hooks';
import { faultyLineOf } from '../../../../common/judge/finding';
import { isPythonProgram } from '../../../../common/source-language';
import { buggyProgramOf } from '../../problems/programs';
import { warmUp } from '../../runtimes';
import { downloadBytes, isKept } from '../../runtimes/about';
import { withLineFeeds } from '../../state/typing';
import { Button } from '../../ui/common/Button';
import { FileButton } from '../../ui/common/FileButton';
import { useLoaded } from '../../ui/common/hooks';
import { lazy } from '../../ui/common/lazy';
import { isTooLongToShow, TextEditor } from '../../ui/common/TextEditor';
import { common, screen } from '../../ui/page';
import { CodeEditor } from './CodeEditor';
import { CommandLine } from './OtherWays';
import { myCode } from './part';
import { CheckStatus } from './Result';
import type { Result } from './state/checks';
import { LineControls, Watch } from './stepping/Stepper';
import { WaysIn } from './WaysIn';
import { words } from './words';

/** The mark stays while other lines are mended, and goes once its own line changes or moves. */
function markedLineOf(result: Result | undefined, text: string): number | undefined {
  const line = typeof result?.fix === 'object' ? result.fix.lines[0] : result && faultyLineOf(result.finding);
  if (!line || result?.source === undefined) return undefined;
  const lineIn = (source: string) => withLineFeeds(source).split('\n', line)[line - 1];
  return lineIn(result.source) === lineIn(text) ? line : undefined;
}

/** The editions' inputs differ, so a program solves only one. */
function EditionSwitch() {
  const { id, editions: [other] = [] } = screen.problem.value;
  if (!other) return null;
  return (
    <label class="row aside">
      <input
        type="checkbox"
        checked={screen.edition.value === other}
        onChange={({ currentTarget }) => myCode.chooseEdition(currentTarget.checked ? other : id)}
      />
      {common().edition}
    </label>
  );
}

/** C++ is fetched only on a click, so its size is said beforehand. Once it is kept, it starts with the paste. */
function WhereItRuns() {
  const language = myCode.language.value;
  const hasCpp = useLoaded(async () => (ONE_FILE || language !== 'cpp' ? undefined : isKept('cpp')), [language]);
  useEffect(() => void (hasCpp === true && warmUp('cpp')), [hasCpp]);
  const size = hasCpp === false && words().firstDownload(Math.round(downloadBytes('cpp') / 1e6));
  return (
    <span class="aside">
      {words().runsIn[language]} {size}
    </span>
  );
}

function CheckButton() {
  const code = myCode.code.value;
  const language = myCode.language.value;
  const isRunning = myCode.check.value?.status === 'running';
  const isRunningThisCode = isRunning && myCode.check.value?.source === code.text.value;
  if (ONE_FILE && language !== 'java') {
    return (
      <div class="message note" role="status">
        <p>{words().notInOneFile}</p>
        <CommandLine />
      </div>
    );
  }
  const { stop, stepping } = myCode.stepper;
  return (
    <div class="row check-row">
      <Button variant="primary" icon="play" testId="run-code" disabled={isRunningThisCode} onClick={myCode.checkCode}>
        {words().check}
      </Button>
      {isRunning && (
        <Button key="stop" testId="stop-code" onClick={myCode.stop}>
          {words().stop}
        </Button>
      )}
      {stop.value && <LineControls stop={stop.value} length={stepping.value?.recording.length ?? 0} />}
      {!isRunning && !stop.value && <WhereItRuns />}
    </div>
  );
}

const JavaCheck = lazy(async () => (await import('./java')).JavaCheck);

function JavaSteps() {
  const request = myCode.javaFile.request.value;
  if (!request || myCode.language.value !== 'java') return null;
  return (
    <div class={myCode.javaFile.isAwaited.value ? undefined : 'java-answered'}>
      <JavaCheck key={request.count} source={request.source} />
    </div>
  );
}

export function CodePanel() {
  const code = myCode.code.value;
  const text = code.text.value;
  const isEmpty = text.trim() === '';
  const hasFinding = !!(myCode.result.value?.isLinked || myCode.pasted.value?.case?.output.trim());
  const hasPython = isPythonProgram(text);
  useEffect(() => {
    if (hasPython && !ONE_FILE) warmUp('python');
  }, [hasPython]);
  const isOurs = text === buggyProgramOf(screen.problem.value.id);
  const stop = myCode.stepper.stop.value;
  const editing = { label: words().code, value: text, onInput: code.type };
  return (
    <section class={`code-panel column titled ${isEmpty ? 'empty' : ''}`} aria-labelledby="code-heading">
      <div class="heading">
        <h2 id="code-heading">{words().code}</h2>
        {isOurs ? <Button onClick={myCode.clear}>{words().nowYours}</Button> : <EditionSwitch />}
        {code.hasEarlier.value && (
          <Button variant="quiet" icon="undo" label={words().bringBack} onClick={code.bringBack} />
        )}
        <FileButton label={common().open} onText={code.replace} />
      </div>
      {isTooLongToShow(text) ? (
        <TextEditor {...editing} testId="code" rows={{ min: 6, max: 6 }} />
      ) : (
        <CodeEditor
          {...editing}
          key={screen.problem.value.id}
          keys={words().keys}
          placeholder={words().codePlaceholder}
          language={myCode.language.value}
          faultyLine={myCode.stepper.isAtOpening.value ? markedLineOf(myCode.result.value, text) : undefined}
          litLine={stop?.line}
        />
      )}
      {!code.isKept.value && (
        <p class="message note" role="status">
          {words().unsaved}
        </p>
      )}
      {isEmpty ? !hasFinding && <WaysIn /> : <CheckButton />}
      {stop && <Watch stop={stop} />}
      <CheckStatus />
      <JavaSteps />
    </section>
  );
}
