// The reader's many sentences load only once it has something to say.
import type { Descriptor } from '../../problems/descriptor';
import { skippedTitles } from '../../state/opened';
import { Alert } from '../common/Alert';
import { Button } from '../common/Button';
import { lazy } from '../common/lazy';
import { common, inputs, pageWords, screen } from '../page';

const messages = () => import('./ReaderMessages');
export const Refusal = lazy(async () => (await messages()).Refusal);
const WordedError = lazy(async () => (await messages()).InputError);
const WordedNotes = lazy(async () => (await messages()).ReadingNotes);

function OtherProblem({ problem }: { problem: Descriptor }) {
  const name = `${problem.id} ${pageWords()[problem.kind].title}`;
  return (
    <div class="message note" role="status" data-testid="notice">
      <p>{pageWords().common.otherProblem(name)}</p>
      <Button onClick={inputs.moveToItsProblem}>{pageWords().common.openIn(problem.id)}</Button>
    </div>
  );
}

/** Why the text has no run. */
export function InputError({ onShow }: { onShow?: (() => unknown) | undefined }) {
  const { error, otherProblem, hasEngineFault } = screen.opened.value;
  if (otherProblem) return <OtherProblem problem={otherProblem} />;
  if (error) return <WordedError onShow={onShow} />;
  return hasEngineFault ? <Alert testId="error">{common().faultOnInput}</Alert> : null;
}

export function ReadingNotes() {
  const opened = screen.opened.value;
  const hasNotes = !inputs.isKept.value || !!opened.summary?.reading.notices.length || skippedTitles(opened).length > 0;
  return hasNotes ? <WordedNotes /> : null;
}
