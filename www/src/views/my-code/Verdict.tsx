// How a run of the learner's code is going, and what came of it.
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Attempt } from '../../../../checker/judge/attempt';
import { countOf, type Judgement } from '../../../../checker/judge/judge';
import { errorText, excerpt, remarks, symptoms, tally } from '../../../../checker/report/sentences';
import { Button } from '../../ui/common/Button';
import { bringIntoView } from '../../ui/common/scroll';
import { FirstWrongStep, Matches, Mistakes, Said } from './findings';
import { useDebug, useDebugWords } from './part';
import { attemptOf } from './state';
import type { Trial } from './state/trials';

const CASE_LINES = 6;
const STDERR_LINES = 200;

function Progress({ downloaded, judgement }: Trial) {
  const words = useDebugWords();
  const all = judgement?.cases.length ?? 1;
  const ran = judgement ? all - countOf(judgement, undefined) : 0;
  const loading = downloaded > 0 && downloaded < 1 ? downloaded : undefined;
  const phase = judgement?.phase === 'done' ? 'locating' : judgement?.phase;
  const fraction = phase === 'running' ? ran / all : loading;
  return (
    <div class="progress">
      <label class="field">
        <span>{phase ? words.phases[phase] : words.loading}</span>
        <progress key={fraction === undefined} {...(fraction !== undefined && { value: fraction })} />
      </label>
      {!phase && (
        <p class="aside">
          {words.pythonAbout}{' '}
          <a href={`${PYTHON_FOLDER}LICENSE.txt`} target="_blank" rel="noopener">
            {words.licence}
          </a>
        </p>
      )}
    </div>
  );
}

function Excerpt({ title, lines }: { title: string; lines: string[] }) {
  return (
    <figure>
      <figcaption>{title}</figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
      <pre tabIndex={0}>{lines.join('\n')}</pre>
    </figure>
  );
}

function Case({ attempt, title }: { attempt: Attempt; title: string }) {
  const { verdict } = useDebugWords();
  const { input, expected, execution, difference, hasPrints } = attempt;
  const around = difference?.line;
  return (
    <div class="excerpts">
      <Excerpt title={title} lines={excerpt(input, CASE_LINES, verdict)} />
      <Excerpt title={verdict.expected} lines={excerpt(expected, CASE_LINES, verdict, around)} />
      <Excerpt title={verdict.got} lines={excerpt(execution.output, CASE_LINES, verdict, hasPrints ? 1 : around)} />
      {execution.stderr.trim() && <Excerpt title="stderr" lines={excerpt(execution.stderr, STDERR_LINES, verdict)} />}
    </div>
  );
}

function Symptoms({ failure, source }: { failure: Attempt; source: string }) {
  const { verdict } = useDebugWords();
  const { error } = failure.execution;
  const line = error?.line ? source.split('\n')[error.line - 1]?.trim().slice(0, 200) : undefined;
  return (
    <>
      <p>
        <Said text={symptoms(failure, verdict).join(' ')} />
      </p>
      {error && <pre class="code">{[line, errorText(error)].filter(Boolean).join('\n')}</pre>}
    </>
  );
}

function Failure({ trial, judgement, failure }: { trial: Trial; judgement: Judgement; failure: Attempt }) {
  const debug = useDebug();
  const words = useDebugWords();
  const { verdict } = words;
  if (failure.execution.ending === 'unrunnable') return <Symptoms failure={failure} source={trial.source} />;

  const { located, mistakes, isUnlisted, caseNumber = 0, isShrunk } = judgement;
  const wrong = located?.firstWrong;
  const isOnStage = debug.ownRun.value === failure;
  const isExplained = wrong?.kind === 'value' && failure.verdict === 'wrong';
  const showCase = () => debug.showCase(trial);
  const title = trial.single ? verdict.input : `${verdict.input} · ${verdict.caseNumber(caseNumber, isShrunk)}`;
  return (
    <>
      {!isExplained && <Symptoms failure={failure} source={trial.source} />}
      {wrong && <FirstWrongStep wrong={wrong} isOnStage={isOnStage} />}
      {!isOnStage && <Button onClick={showCase}>{words.showCase}</Button>}
      {wrong && <Matches matches={located.matches} />}
      <Case attempt={failure} title={title} />
      {mistakes.length > 0 && <p class="aside">{verdict.matchedAll(mistakes.length)}</p>}
      {mistakes.length > 0 && <Mistakes ids={mistakes} prepare={showCase} />}
      {isUnlisted && <p class="aside">{verdict.unlisted}</p>}
    </>
  );
}

function Ended({ trial, judgement }: { trial: Trial; judgement: Judgement }) {
  const words = useDebugWords();
  const { verdict, failure, mistakes, wasStopped } = judgement;
  const box = useRef<HTMLDivElement>(null);
  const attempt = attemptOf(trial);
  const isCounted = !trial.single && failure?.execution.ending !== 'unrunnable';
  useLayoutEffect(() => {
    // It must not pull the page away from one who is typing elsewhere.
    if (!document.activeElement?.matches('textarea, input')) bringIntoView(box.current);
  }, []);
  const notes = remarks(judgement, words.verdict).map((text) => (
    <p key={text} class="remark">
      <Said text={text} />
    </p>
  ));
  if (!verdict) {
    return (
      <div class="message verdict" role="status">
        {wasStopped && <p>{words.stopped}</p>}
        {notes}
      </div>
    );
  }
  const passed = trial.single ? words.rightHere : words.verdict.titles.passed;
  return (
    <div
      class={`message verdict ${failure ? 'bad' : 'good'}`}
      ref={box}
      role="alert"
      data-testid="verdict"
      data-verdict={verdict}
      data-mistakes={mistakes.join(' ')}
    >
      <p>
        <strong>{failure ? `✕ ${words.verdict.titles[verdict]}` : `✓ ${passed}`}</strong>
        {isCounted && <span class="aside"> · {tally(judgement, words.verdict)}</span>}
      </p>
      {failure && <Failure trial={trial} judgement={judgement} failure={failure} />}
      {!failure && attempt && <Case attempt={attempt} title={words.verdict.input} />}
      {notes}
    </div>
  );
}

export function Verdict() {
  const debug = useDebug();
  const words = useDebugWords();
  const trial = debug.trial.value;
  if (!trial) return null;
  if (trial.status === 'running') return <Progress {...trial} />;
  if (trial.status === 'ended' && trial.judgement) return <Ended trial={trial} judgement={trial.judgement} />;
  return (
    <p class="message note row verdict" role="alert">
      {words.loadFailed}
      <Button onClick={trial.single ? debug.runOnThisInput : debug.findFailingCase}>{words.retry}</Button>
    </p>
  );
}
