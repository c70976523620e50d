// How a check of the learner's code is going, and what came of it.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { PROBLEMS } from '../../problems';
import { licenceAddress } from '../../runtimes/about';
import { Button } from '../../ui/common/Button';
import { Field } from '../../ui/common/Field';
import { inputs, pageWords, screen } from '../../ui/page';
import { FixChange, FixStatus } from './Fix';
import { CommandLine } from './OtherWays';
import { myCode } from './part';
import { ReportCard } from './ReportCard';
import { type Check, hasCaseToShow, type Result } from './state/checks';
import { words } from './words';

function Progress({ language, downloaded, progress }: Check) {
  const loading = downloaded > 0 && downloaded < 1 ? downloaded : undefined;
  const running = progress?.phase === 'running' ? progress.ran / progress.all : undefined;
  const fraction = progress ? running : loading;
  const preparing = downloaded < 1 ? words().loading[language] : words().starting[language];
  return (
    <div class="stack">
      <Field label={progress ? words().phases[progress.phase] : preparing}>
        <progress key={fraction === undefined} {...(fraction !== undefined && { value: fraction })} />
      </Field>
      {!progress && (
        <p class="aside">
          {words().staysHere}{' '}
          <a href={licenceAddress(language)} target="_blank" rel="noopener">
            {words().licence[language]}
          </a>
        </p>
      )}
    </div>
  );
}

export function CheckStatus() {
  const check = myCode.check.value;
  if (!check || ONE_FILE) return null;
  if (check.status === 'running') return <Progress {...check} />;
  if (check.status === 'stopped') return <p role="status">{words().stopped}</p>;
  return (
    <div class="message note" role="alert">
      <p>{words().loadFailed[check.language]}</p>
      <CommandLine />
    </div>
  );
}

function NextProblem() {
  const next = PROBLEMS[PROBLEMS.indexOf(screen.problem.value) + 1] ?? PROBLEMS[0];
  const open = () => {
    inputs.openProblem(next);
    scrollTo(0, 0);
  };
  return (
    <Button icon="forward" onClick={open}>
      {words().nextProblem(`${next.id} ${pageWords()[next.kind].title}`)}
    </Button>
  );
}

/** In one column the code follows the finding, so both come into view. */
function reveal(box: HTMLElement | null): void {
  // It must not pull the page away from one who is typing elsewhere.
  if (document.activeElement?.matches(':is(textarea, input):not(.java-check *)')) return;
  box?.scrollIntoView({ block: matchMedia('(width < 1000px)').matches ? 'start' : 'nearest' });
}

export function ResultCard({ result }: { result: Result }) {
  const { finding, source, isLinked } = result;
  const isAwaitingAnother = myCode.check.value?.status === 'running' || (!isLinked && myCode.javaFile.isAwaited.value);
  const isOld = myCode.isOld.value || isAwaitingAnother;
  const hasVerdict = !isOld && !!finding.verdict;
  const box = useRef<HTMLDivElement>(null);
  // The search's end keeps the tally, and must not move the page.
  useLayoutEffect(() => reveal(box.current), [finding.tally]);
  return (
    <div
      class={isOld ? 'result old' : 'result'}
      ref={box}
      role="status"
      data-testid={hasVerdict ? 'verdict' : undefined}
      data-verdict={hasVerdict ? finding.verdict : undefined}
      data-mistakes={finding.mistakes.join(' ')}
    >
      <ReportCard
        finding={finding}
        source={source}
        tag={isOld ? words().old : isLinked ? words().fromCommand : undefined}
        isOld={isOld}
        fix={!isOld && <FixStatus result={result} />}
        hasFix={typeof result.fix === 'object'}
        isOnStage={myCode.staged.value === result}
        showCase={hasCaseToShow(finding) ? () => myCode.showCase(result) : undefined}
      >
        {!isOld && <FixChange result={result} />}
        {hasVerdict && finding.verdict === 'passed' && finding.basis === 'testSet' && <NextProblem />}
      </ReportCard>
    </div>
  );
}
