import type { Failure } from '../../python/judge';
import { TIME_LIMIT_SECONDS } from '../../python/runner';
import { createChecking, type Session } from '../../state/checking';
import { Button } from '../../ui/common/Button';
import { TextEditor } from '../../ui/common/TextEditor';
import { useCatalogue, usePage, usePart } from '../../ui/context';
import { CHECK } from '../../words/check';
import { MISTAKES } from '../../words/mistakes';

const errorOf = (failure: Failure | undefined) =>
  failure && 'error' in failure.result ? failure.result.error : undefined;

/** The diagnosis above grows as the verdict arrives, and may push it off the screen. */
function bringIntoView(element: HTMLElement | null): void {
  requestAnimationFrame(() => element?.scrollIntoView({ block: 'nearest' }));
}

function Cause({ failure, program }: { failure: Failure; program: string }) {
  const check = useCatalogue(CHECK);
  const { screen } = usePage();
  const { known } = useCatalogue(MISTAKES);
  const error = errorOf(failure);
  return (
    <>
      {failure.result.kind === 'timeout' && <p>{check.tooSlow(TIME_LIMIT_SECONDS)}</p>}
      {failure.result.kind === 'flooded' && <p>{check.flooded}</p>}
      {error?.line && <p>{check.onLine(error.line)}</p>}
      {error && (
        <pre class="code">
          {error.line && `${program.split('\n')[error.line - 1]?.trim() ?? ''}\n`}
          {error.name}: {error.message}
        </pre>
      )}
      {screen.text.value === failure.input && <p>{check.failingCase(failure.name, failure.shrunk)}</p>}
      {failure.suspects.length > 0 && <p>{check.suspects(failure.suspects.map((id) => known[id]?.[0]).join(' / '))}</p>}
    </>
  );
}

function Progress({ phase, loaded, names, verdicts, failure, code: program }: Session) {
  const check = useCatalogue(CHECK);
  if (phase === 'loading') {
    return (
      <label class="field">
        <span>{check.loading}</span>
        <progress value={loaded} />
      </label>
    );
  }
  if (phase === 'loadFailed') return <p class="message bad">{check.loadFailed}</p>;
  const verdict = failure?.verdict ?? 'passed';
  const tally = check.cases(verdicts.filter((own) => own === 'passed').length, names.length);
  return (
    <>
      <ol class="cases">
        {names.map((name, index) => {
          const own = verdicts[index];
          const title = own ? `${name}: ${check.verdicts[own]}` : name;
          return (
            <li key={name} class={own && (own === 'passed' ? 'good' : 'bad')} title={title} aria-label={title}>
              {own && (own === 'passed' ? '✓' : '✕')}
            </li>
          );
        })}
      </ol>
      {phase === 'done' ? (
        <div
          class={`message ${failure ? 'bad' : 'good'}`}
          ref={bringIntoView}
          role="alert"
          data-testid="verdict"
          data-verdict={verdict}
        >
          <strong>
            {check.verdicts[verdict]} · {tally}
          </strong>
          {failure && <Cause failure={failure} program={program} />}
        </div>
      ) : (
        <p class="aside">{{ running: tally, shrinking: check.shrinking, stopped: check.stopped }[phase]}</p>
      )}
    </>
  );
}

export function PythonCheck() {
  const check = useCatalogue(CHECK);
  const { screen, inputs } = usePage();
  const { session, isJudging, run, stop } = usePart(createChecking);
  const { text: code, type } = inputs.codeOf(screen.problem.value);
  const title = check.python(screen.edition.value);
  const shown = session.value;
  return (
    <section>
      <h2>{title}</h2>
      {ONE_FILE ? (
        <p class="aside">{check.noPython}</p>
      ) : (
        <>
          <TextEditor
            label={title}
            testId="code"
            value={code.value}
            placeholder={check.codePlaceholder}
            rows={{ min: 5, max: 14 }}
            faultyLine={(shown?.code === code.value && errorOf(shown.failure)?.line) || undefined}
            onInput={type}
          />
          <div class="row">
            <Button
              look="primary"
              icon="play"
              testId="run-code"
              disabled={isJudging.value || !code.value.trim()}
              onClick={run}
            >
              {check.runCode}
            </Button>
            {isJudging.value && <Button onClick={stop}>{check.stop}</Button>}
          </div>
          {shown && <Progress {...shown} />}
          <p class="aside">
            {check.pythonAbout}{' '}
            <a href={`${PYTHON_FOLDER}LICENSE.txt`} target="_blank" rel="noopener">
              {check.licence}
            </a>
          </p>
        </>
      )}
    </section>
  );
}
