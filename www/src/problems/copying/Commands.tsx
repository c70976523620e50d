import type { CopyingStep } from '../../../../checker/engine';
import { ARROWS } from '../../../../checker/words/symbols';
import type { StripProps } from '../descriptor';

/** The commands around the current one, and what each printed. */
export function Commands({ moment, rival, words, goTo }: StripProps<CopyingStep>) {
  const { index, nearby } = moment.step;
  const first = nearby[0]?.step ?? 1;
  const hasPrinted = moment.progress('print') > 0;
  return (
    <fieldset
      class="commands"
      aria-label={words.copying.commands}
      style={{ '--before': Math.max(0, index - first), '--count': nearby.length }}
    >
      <div>
        {nearby.map((command, slot) => {
          const { step, code, direction, printed } = command;
          const isDone = step < index || (step === index && hasPrinted);
          const rivalPrinted = rival?.nearby[slot]?.printed;
          return (
            <button
              key={step}
              type="button"
              tabIndex={step === Math.max(1, index) ? 0 : -1}
              aria-current={step === index && 'step'}
              title={words.copying.command(command)}
              // The first click of a double one slides another command under the pointer.
              onClick={({ detail }) => detail < 2 && goTo(step)}
            >
              <span>
                {code}
                {ARROWS[direction]}
              </span>
              <b>{isDone && (printed ?? '–')}</b>
              {rival && (
                <b class={isDone && rivalPrinted !== printed ? 'rival differs' : 'rival'}>
                  {isDone && (rivalPrinted ?? '–')}
                </b>
              )}
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}
