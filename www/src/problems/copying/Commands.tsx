import './commands.css';
import { useEffect, useState } from 'preact/hooks';
import type { CopyingStep } from '../../../../common/engine';
import { ARROWS } from '../../../../common/words/symbols';
import type { StripProps } from '../descriptor';

/** After a tap the row waits this long before it slides, so that a quick second tap finds what it was aimed at. */
const STILL_MS = 700;

/** The commands around the current one, and what each printed. */
export function Strip({ moment, rival, words, goTo, Row }: StripProps<CopyingStep>) {
  const { index, nearby } = moment.step;
  const first = nearby[0]?.step ?? 1;
  const hasPrinted = moment.progress('print') > 0;
  const [held, setHeld] = useState<{ centred: number }>();
  const centred = held?.centred ?? index;
  useEffect(() => {
    const timer = held && setTimeout(() => setHeld(undefined), STILL_MS);
    return () => clearTimeout(timer);
  }, [held]);
  if (!nearby.length) return null;
  return (
    <Row class="commands" label={words.copying.commands}>
      <div style={{ '--before': Math.max(0, centred - first), '--count': nearby.length }}>
        {nearby.map((command, slot) => {
          const { step, code, direction, printed } = command;
          const isDone = step < index || (step === index && hasPrinted);
          const rivalPrinted = rival?.nearby[slot]?.printed;
          const choose = () => {
            setHeld({ centred });
            goTo(step);
          };
          return (
            <button
              key={step}
              type="button"
              tabIndex={step === Math.max(1, index) ? 0 : -1}
              aria-current={step === index && 'step'}
              title={words.copying.command(command)}
              onClick={choose}
            >
              <span class="aside">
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
    </Row>
  );
}
