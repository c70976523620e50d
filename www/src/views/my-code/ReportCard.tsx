// Draws a finding's report. common/report says what is in it.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { type Finding, nextRuleOf } from '../../../../common/judge/finding';
import { type Part, type Report, reportOf } from '../../../../common/report/report';
import { Button } from '../../ui/common/Button';
import { Said } from '../../ui/common/Said';
import { showStage } from '../../ui/common/scroll';
import { comparison, screen, tracks } from '../../ui/page';
import { Cases } from './Cases';
import { Hints } from './Hints';
import { CommandLine } from './OtherWays';
import { myCode } from './part';
import { words } from './words';

const EXCERPT_LINES = 12;

interface Props {
  finding: Finding;
  /** The text that was judged, where it is known. */
  source?: string | undefined;
  /** Stands after the title. */
  tag?: string | undefined;
  /** It is of earlier code, so scripts must not take it for this code's. */
  isOld?: boolean;
  /** Its case is the input on screen. */
  isOnStage: boolean;
  /** Puts its case on stage. */
  showCase?: (() => void) | undefined;
  /** What the search for a fix has come to. */
  fix?: ComponentChildren;
  hasFix?: boolean;
  /** What to do next. */
  children?: ComponentChildren;
}

type PartProps<Kind> = Props & { part: Part & { kind: Kind } };

function Rules({ rules, finding, isOld }: Props & Pick<Report, 'rules'>) {
  if (rules.length === 0) return null;
  return (
    <ol class="rules" aria-label={words().rules}>
      {rules.map(({ rule, state, name, sign, stateName }) => (
        <li
          key={rule}
          class="row well"
          data-testid={isOld ? undefined : 'rule'}
          data-rule={rule}
          data-state={state}
          aria-current={rule === nextRuleOf(finding) && 'step'}
          title={stateName}
        >
          <span role="img" aria-label={stateName}>
            {sign}
          </span>
          {name}
        </li>
      ))}
    </ol>
  );
}

function FirstWrongStep({ part: { wrong, text }, isOnStage, isOld, showCase }: PartProps<'firstWrong'>) {
  const value = wrong.kind === 'value' ? wrong : undefined;
  const isThere = tracks.step.value === wrong.step && !screen.mistake.value && myCode.stepper.isAtOpening.value;
  return (
    <p
      class={wrong.kind === 'value' || wrong.kind === 'untried' ? 'lead' : undefined}
      data-testid={isOnStage && !isOld ? 'first-wrong' : undefined}
      data-step={wrong.step}
      data-tower={wrong.tower}
      data-variable={value?.variable}
      data-line={value?.line}
    >
      <Said text={text} />{' '}
      {isOnStage && !isThere && (
        <button type="button" class="link" onClick={showCase}>
          {words().toStep(wrong.step)}
        </button>
      )}
    </p>
  );
}

/** The input, the answer and the output of a case on stage stand under the stage. */
function Excerpts({ part, isOnStage, showCase }: PartProps<'case' | 'stderr'>) {
  if (part.kind === 'case' && isOnStage) return null;
  return (
    <>
      <div class="excerpts">
        {part.excerpts.map(({ title, lines }) => (
          <figure key={title} class="code">
            <figcaption>{title}</figcaption>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
            <pre tabIndex={0}>{lines.join('\n')}</pre>
          </figure>
        ))}
      </div>
      {part.kind === 'case' && showCase && <Button onClick={showCase}>{words().showCase}</Button>}
    </>
  );
}

function Mistakes({ part, showCase }: PartProps<'mistakes'>) {
  function watch(id: string): void {
    showCase?.();
    comparison.watch(id);
    showStage();
  }
  return (
    <div class="stack">
      <p class="aside">{part.text}</p>
      {part.mistakes.map(({ id, title, explanation }) => (
        <div key={id} class="heading">
          <p>
            <strong>{title}.</strong> {explanation}
          </p>
          <Button icon="play" label={words().watch} onClick={() => watch(id)} />
        </div>
      ))}
    </div>
  );
}

const OtherProblem = ({ part: { text, problem }, source, isOld }: PartProps<'otherProblem'>) => (
  <>
    <p class="lead">{text}</p>
    {source && !isOld && (
      <Button variant="primary" onClick={() => myCode.checkAs(problem, source)}>
        {words().checkAs(words().verdict.problemName(problem))}
      </Button>
    )}
  </>
);

function Sentence(props: Props & { part: Part }) {
  const { part } = props;
  if (part.kind === 'firstWrong') return <FirstWrongStep {...props} part={part} />;
  if (part.kind === 'mistakes') return <Mistakes {...props} part={part} />;
  if (part.kind === 'otherProblem') return <OtherProblem {...props} part={part} />;
  if ('excerpts' in part) return <Excerpts {...props} part={part} />;
  return (
    <p class={part.kind === 'lead' || part.kind === 'cause' ? part.kind : 'aside'}>
      <Said text={part.text} />
    </p>
  );
}

export function ReportCard(props: Props) {
  const { finding, source, tag, children } = props;
  const report = reportOf(finding, { words: words().verdict, excerptLines: EXCERPT_LINES, source });
  const rule = nextRuleOf(finding);
  const [showsCases, setShowsCases] = useState(false);
  // The editor shows the line itself.
  const isLit = !!myCode.stepper.stepping.value && props.isOnStage;
  return (
    <div class={`report stack card ${report.tone}`}>
      <p class="title row wraps">
        <strong>{report.title}</strong>
        {report.tally && (
          <button
            type="button"
            class="link"
            data-testid="cases"
            aria-expanded={showsCases}
            onClick={() => setShowsCases(!showsCases)}
          >
            {report.tally}
          </button>
        )}{' '}
        {tag && <span class="tag">{tag}</span>}
      </p>
      {showsCases && report.tally && <Cases finding={finding} />}
      <Rules {...props} rules={report.rules} />
      {props.fix}
      {report.parts.flatMap((part, index) => [
        <Sentence key={index} {...props} part={part} />,
        !!part.code?.length && !(isLit && part.kind === 'firstWrong') && (
          <pre key={`code ${index}`} class="code">
            {part.code.join('\n')}
          </pre>
        ),
        part.kind === 'hostLimit' && <CommandLine key="command" />,
      ])}
      <div class="onward row wraps">
        {rule && <Hints key={`${finding.problem} ${rule}`} rule={rule} finding={finding} hasFix={!!props.hasFix} />}
        {children}
      </div>
    </div>
  );
}
