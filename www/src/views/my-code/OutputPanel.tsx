// What a program printed for the input on screen, and what a pasted output shows.
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PastedFinding } from '../../../../common/judge';
import type { Finding } from '../../../../common/judge/finding';
import { symptomText } from '../../../../common/report/sentences';
import { Button } from '../../ui/common/Button';
import { Said } from '../../ui/common/Said';
import { scrollToLine, TextEditor } from '../../ui/common/TextEditor';
import { inputs, screen } from '../../ui/page';
import { myCode } from './part';
import { ReportCard } from './ReportCard';
import { words } from './words';

/** Three lines of prints for each of 1,000 steps fit, with their answer. */
const MOST_LINES = 4100;

function NextTrap() {
  const next = myCode.nextTrap.value;
  if (!next) return <p class="aside">{words().lastTrap}</p>;
  return (
    <Button icon="forward" onClick={() => inputs.replace({ text: next.text })}>
      {words().nextTrap(next.number, next.count)}
    </Button>
  );
}

function NextStep({ verdict, mistakes, tooLongAbove }: PastedFinding) {
  if (verdict === 'passed') return <NextTrap />;
  if (tooLongAbove) return <p class="aside">{words().tooLong(tooLongAbove)}</p>;
  if (mistakes.length > 1) return <Button onClick={() => myCode.tellApart(mistakes)}>{words().tellApart}</Button>;
  return ONE_FILE ? null : <p class="aside">{words().pasteCode}</p>;
}

export function PastedCard({ finding }: { finding: PastedFinding }) {
  const isRight = finding.verdict === 'passed';
  // An emptied field is not taken for an output, unless that would be right.
  const isWaiting = !finding.case?.output.trim() && !isRight;
  return (
    <div
      class="pasted"
      role="status"
      data-testid="diagnosis"
      data-match={String(isRight)}
      data-mistakes={finding.guesses.join(' ')}
    >
      {isWaiting ? (
        <p class="message">{words().waiting}</p>
      ) : (
        <ReportCard finding={finding} tag={words().fromOutput} isOnStage>
          <NextStep {...finding} />
        </ReportCard>
      )}
    </div>
  );
}

/** The verdict has said the rest. */
function OwnOutput({ finding }: { finding: Finding }) {
  const { verdict } = words();
  const isRight = finding.verdict === 'passed';
  return (
    <p class="aside" data-testid="diagnosis" data-match={String(isRight)} data-mistakes={finding.mistakes.join(' ')}>
      <Said text={isRight || !finding.case ? verdict.rightHere : symptomText(finding, finding.case, verdict)} />
    </p>
  );
}

function faultyLineOf({ case: judged }: Finding): number | undefined {
  return judged?.hasPrints || judged?.hasNoLineEnds ? undefined : judged?.difference?.line;
}

function RunOnInput() {
  if (ONE_FILE || myCode.language.value === 'java' || !myCode.code.value.text.value.trim()) return null;
  const isIdle = myCode.check.value?.status !== 'running';
  return (
    <Button variant="quiet" testId="run-input" disabled={!isIdle || !screen.run.value} onClick={myCode.runOnThisInput}>
      {words().runOnInput}
    </Button>
  );
}

export function OutputPanel() {
  const own = myCode.isOld.value ? undefined : myCode.staged.value?.finding;
  const finding = myCode.pasted.value ?? own;
  const output = myCode.output.value;
  const faultyLine = finding && output.trim() ? faultyLineOf(finding) : undefined;
  const area = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    // After a paste, the browser scrolls to its end.
    requestAnimationFrame(() => area.current && faultyLine && scrollToLine(area.current, faultyLine));
  }, [faultyLine]);
  return (
    <section class="output-panel stack titled" aria-labelledby="output-heading">
      <div class="heading">
        <h2 id="output-heading">{words().output}</h2>
        <RunOnInput />
      </div>
      <TextEditor
        label={words().output}
        testId="my-output"
        value={output}
        placeholder={own ? words().verdict.nothing : words().outputPlaceholder}
        rows={{ min: myCode.code.value.text.value ? 2 : 3, max: 8 }}
        mostLines={MOST_LINES}
        faultyLine={faultyLine}
        areaRef={area}
        onInput={myCode.paste}
      />
      {myCode.isJavaResultMisplaced.value && <p role="alert">{words().javaResult}</p>}
      {own && <OwnOutput finding={own} />}
    </section>
  );
}
