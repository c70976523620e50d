import { type Diagnosis, tellingInput } from '../../engine';
import { createChecking } from '../../state/checking';
import { Button } from '../../ui/common/Button';
import { TextEditor } from '../../ui/common/TextEditor';
import { useCatalogue, usePage, usePart } from '../../ui/context';
import { showStage } from '../../ui/stage/show-stage';
import { CHECK } from '../../words/check';
import { MISTAKES } from '../../words/mistakes';

/** On a phone the stage is off screen while this panel is in use. */
export const onStage = (action: () => void) => () => {
  action();
  showStage();
};

function Suspect({ id }: { id: string }) {
  const check = useCatalogue(CHECK);
  const { comparison } = usePage();
  const [title, explanation] = useCatalogue(MISTAKES).known[id] ?? [];
  return (
    <li>
      <strong>{title}</strong>
      <p>{explanation}</p>
      <Button icon="play" onClick={onStage(() => comparison.watch(id))}>
        {check.watch}
      </Button>
    </li>
  );
}

/** An empty output is only taken at its word if it was given, and some mistake prints nothing. */
const isWaiting = (output: string | undefined, mistakes: string[]) =>
  output === undefined || (!output.trim() && !mistakes.length);

function Finding({ difference, mistakes, skippedAbove }: Diagnosis) {
  const check = useCatalogue(CHECK);
  const { screen, inputs, player } = usePage();
  const isEmpty = !screen.output.value?.trim();
  if (!difference) return <strong>✓ {isEmpty ? check.matchesEmpty : check.matches}</strong>;
  if (isWaiting(screen.output.value, mistakes)) return <p>{check.waiting}</p>;
  const manyLines = !!screen.problem.value.linesPrinted;
  return (
    <>
      <strong class="verbatim">✕ {check.differs(difference, manyLines)}</strong>
      {manyLines && difference.expected !== undefined && (
        <Button onClick={onStage(() => player.goTo(difference.step))}>{check.toCommand(difference.step)}</Button>
      )}
      <p>{skippedAbove ? check.skipped(skippedAbove) : mistakes.length ? check.consistentWith : check.noneMatch}</p>
      {mistakes.length > 0 && (
        <>
          <ul class="suspects">
            {mistakes.map((id) => (
              <Suspect key={id} id={id} />
            ))}
          </ul>
          <p>{check.byChance}</p>
        </>
      )}
      {mistakes.length > 1 && (
        <Button onClick={() => inputs.replace({ text: tellingInput(screen.edition.value, mistakes) })}>
          {check.tellApart}
        </Button>
      )}
    </>
  );
}

export function OutputCheck() {
  const check = useCatalogue(CHECK);
  const { screen } = usePage();
  const { diagnosis, pasteOutput } = usePart(createChecking);
  const found = diagnosis.value;
  const difference = found && !isWaiting(screen.output.value, found.mistakes) ? found.difference : undefined;
  return (
    <section>
      <h2>{check.myOutput}</h2>
      <TextEditor
        label={check.myOutput}
        testId="my-output"
        value={screen.output.value ?? ''}
        placeholder={check.pasteOutput}
        rows={{ min: 3, max: 8 }}
        faultyLine={difference?.line}
        onInput={pasteOutput}
      />
      {found && (
        <div
          class={`message ${difference ? 'bad' : found.difference ? '' : 'good'}`}
          role="status"
          data-testid="diagnosis"
          data-match={String(!found.difference)}
          data-mistakes={found.mistakes.join(' ')}
        >
          <Finding {...found} />
        </div>
      )}
    </section>
  );
}
