// What a program printed for the input on screen, and what that shows.
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Attempt } from '../../../../checker/judge/attempt';
import type { OutputFinding } from '../../../../checker/judge/pasted';
import { printLine } from '../../../../checker/locator';
import { differenceSentence, symptoms } from '../../../../checker/report/sentences';
import { Button } from '../../ui/common/Button';
import { scrollToLine, TextEditor } from '../../ui/common/TextEditor';
import { usePage } from '../../ui/context';
import { FirstWrongStep, Matches, Mistakes, Said } from './findings';
import { CopyLine } from './OtherLanguages';
import { useDebug, useDebugWords } from './part';

/** Three lines of prints for each of 1,000 steps fit, with their answer. */
const MOST_LINES = 4100;

const PRINT_LANGUAGES = [
  ['python', 'Python'],
  ['java', 'Java'],
  ['cpp', 'C++'],
] as const;

function PrintAdvice() {
  const { screen } = usePage();
  const words = useDebugWords();
  return (
    <details class="fold plain advice">
      <summary>{words.addPrint}</summary>
      <p>{words.addPrintHow}</p>
      {PRINT_LANGUAGES.map(([language, name]) => (
        <CopyLine key={language} title={name} text={printLine(screen.edition.value, language)} />
      ))}
    </details>
  );
}

function Guesses({ diagnosis: { mistakes, skippedAbove } }: OutputFinding) {
  const debug = useDebug();
  const words = useDebugWords();
  const guesses = debug.guesses.value;
  if (skippedAbove) return <p class="aside">{words.tooLong(skippedAbove)}</p>;
  if (mistakes.length === 0) return <p class="aside">{words.noneMatch}</p>;
  if (guesses.length === 0) return null;
  return (
    <>
      <p class="aside">{words.guess(guesses.length)}</p>
      <Mistakes ids={guesses} />
      {guesses.length > 1 && <Button onClick={() => debug.tellApart(guesses)}>{words.tellApart}</Button>}
    </>
  );
}

function WrongOutput({ finding }: { finding: OutputFinding }) {
  const words = useDebugWords();
  const { verdict } = words;
  const { diagnosis, located, hasPrints } = finding;
  const { difference } = diagnosis;
  const isLinedUp = located?.prints === 'agree' || located?.prints === 'differ';
  const agrees = located?.prints === 'agree';
  const rightAnswer = located?.prints === 'differ' ? words.rightByLuck : verdict.onlyPrints;
  const headline = difference ? `✕ ${differenceSentence(difference, verdict)}` : rightAnswer;
  return (
    <>
      <p>
        <strong>
          <Said text={headline} />
        </strong>
        {difference && hasPrints && ` ${verdict.printsUncounted}`}
      </p>
      {located?.firstWrong && <FirstWrongStep wrong={located.firstWrong} isOnStage />}
      {isLinedUp && (
        <div data-testid="trace" data-agrees={String(agrees)}>
          {agrees && <p>{words.printsAgree}</p>}
          <Matches matches={located.matches} />
        </div>
      )}
      {difference && located?.prints === 'unmatched' && <p>{words.printsUnmatched}</p>}
      {difference && <Guesses {...finding} />}
      {difference && located && !isLinedUp && <PrintAdvice />}
    </>
  );
}

function PastedFinding({ finding }: { finding: OutputFinding }) {
  const debug = useDebug();
  const words = useDebugWords();
  const { isRight, diagnosis, located } = finding;
  const isEmpty = !debug.output.value.trim();
  // An emptied field is not taken for an output, unless that would be right or a known mistake's.
  const isWaiting = isEmpty && !isRight && diagnosis.mistakes.length === 0;
  const isWrong = !!diagnosis.difference || located?.prints === 'differ';
  const wrongClass = isWrong && !isWaiting ? 'bad' : '';
  return (
    <div
      class={`message ${isRight ? 'good' : wrongClass}`}
      role="status"
      data-testid="diagnosis"
      data-match={String(isRight)}
      data-mistakes={debug.guesses.value.join(' ')}
    >
      {isRight && <strong>✓ {isEmpty ? words.matchesEmpty : words.matches}</strong>}
      {isWaiting && <p>{words.waiting}</p>}
      {!isRight && !isWaiting && <WrongOutput finding={finding} />}
    </div>
  );
}

/** The verdict has said the rest. */
function OwnFinding({ attempt }: { attempt: Attempt }) {
  const debug = useDebug();
  const words = useDebugWords();
  const isRight = attempt.verdict === 'passed';
  return (
    <p
      class="aside"
      data-testid="diagnosis"
      data-match={String(isRight)}
      data-mistakes={debug.trial.value?.judgement?.mistakes.join(' ')}
    >
      <Said text={isRight ? words.matches : symptoms(attempt, words.verdict).join(' ')} />
    </p>
  );
}

function faultyLineOf(finding: OutputFinding | undefined, own: Attempt | undefined): number | undefined {
  if (!finding) return own?.hasPrints ? undefined : own?.difference?.line;
  const wrong = finding.located?.firstWrong;
  if (wrong?.kind === 'value') return wrong.outputLine;
  return finding.hasPrints ? undefined : finding.diagnosis.difference?.line;
}

export function OutputPanel() {
  const debug = useDebug();
  const words = useDebugWords();
  const finding = debug.pasted.value;
  const own = debug.ownRun.value;
  const output = debug.output.value;
  const faultyLine = output.trim() ? faultyLineOf(finding, own) : undefined;
  const area = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    // After a paste, the browser scrolls to its end.
    requestAnimationFrame(() => area.current && faultyLine && scrollToLine(area.current, faultyLine));
  }, [faultyLine]);
  return (
    <section class="output-panel" aria-labelledby="output-heading">
      <h2 id="output-heading">{words.output}</h2>
      <TextEditor
        label={words.output}
        testId="my-output"
        value={output}
        placeholder={own ? words.verdict.nothing : words.outputPlaceholder}
        rows={{ min: 2, max: 8 }}
        mostLines={MOST_LINES}
        faultyLine={faultyLine}
        areaRef={area}
        onInput={debug.paste}
      />
      {finding && <PastedFinding finding={finding} />}
      {own && own.verdict !== 'skipped' && <OwnFinding attempt={own} />}
    </section>
  );
}
