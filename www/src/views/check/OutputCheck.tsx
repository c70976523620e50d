import { useMemo } from 'preact/hooks';
import { type Diagnosis, tellingInput } from '../../engine';
import { diagnosis, loadCase, myOutput, pasteOutput } from '../../state/checking';
import { problem, run, traits } from '../../state/input';
import { describeMistake, watchMistake } from '../../state/mistakes';
import { goTo } from '../../state/playback';
import { words } from '../../state/settings';
import { Button } from '../../ui/common/Button';
import { TextEditor } from '../../ui/common/TextEditor';

/** On a phone the stage is off screen while this panel is in use. */
export const onStage = (action: () => void) => () => {
  action();
  document.querySelector('.theatre')?.scrollIntoView({ block: 'start' });
};

function Suspect({ id }: { id: string }) {
  const { check } = words.value;
  const { title, explanation } = describeMistake(id);
  const parting = useMemo(() => run.value?.firstDivergence(id), [run.value, id]);
  return (
    <li>
      <strong>{title}</strong>
      <p>
        {explanation} {parting !== undefined && check.divergesAt(parting)}
      </p>
      <Button icon="play" onClick={onStage(() => watchMistake(id))}>
        {check.watch}
      </Button>
    </li>
  );
}

/** An empty output is only taken at its word if it was given, and some mistake prints nothing. */
const isWaiting = (mistakes: string[]) => myOutput.value === undefined || (!myOutput.value.trim() && !mistakes.length);

function Finding({ difference, mistakes, skippedAbove }: Diagnosis) {
  const { check } = words.value;
  const isEmpty = !myOutput.value?.trim();
  if (!difference) return <strong>✓ {isEmpty ? check.matchesEmpty : check.matches}</strong>;
  if (isWaiting(mistakes)) return <p>{check.waiting}</p>;
  const manyLines = traits.value.obeysCommands;
  return (
    <>
      <strong class="verbatim">✕ {check.differs(difference, manyLines)}</strong>
      {manyLines && difference.expected !== undefined && (
        <Button onClick={onStage(() => goTo(difference.step))}>{check.toCommand(difference.step)}</Button>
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
        <Button onClick={() => loadCase(tellingInput(problem.value, mistakes))}>{check.tellApart}</Button>
      )}
    </>
  );
}

export function OutputCheck() {
  const { check } = words.value;
  const found = diagnosis.value;
  const difference = found && !isWaiting(found.mistakes) ? found.difference : undefined;
  return (
    <section>
      <h3>{check.myOutput}</h3>
      <TextEditor
        label={check.myOutput}
        testId="my-output"
        value={myOutput.value ?? ''}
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
