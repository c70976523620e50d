// Under the code: the buttons that move by one statement, why that statement ran, and the variables after it.
import './stepping.css';
import type { Condition, StopView } from '../../../../../common/judge';
import { Button } from '../../../ui/common/Button';
import { useKeys } from '../../../ui/common/keys';
import { myCode, useMyCodeWords } from '../part';
import { Variables } from './Variables';

export function LineControls({ stop, length }: { stop: StopView; length: number }) {
  const { index, goTo } = myCode.stepper;
  const words = useMyCodeWords().stepping;
  const back = () => goTo(index.value - 1);
  const forward = () => goTo(index.value + 1);
  useKeys({ ArrowUp: back, ArrowDown: forward });
  return (
    <div class="line-controls row">
      <Button icon="up" label={words.previous} testId="previous-line" onClick={back} />
      <Button icon="down" label={words.next} testId="next-line" onClick={forward} />
      <label>
        <span data-testid="own-line" data-line={stop.line} aria-live="polite">
          <b>{words.line(stop.line)}</b> {stop.step !== undefined && words.inStep(stop.step)}
        </span>
        <input
          type="range"
          max={length - 1}
          value={index.value}
          onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
        />
      </label>
    </div>
  );
}

function ConditionRow({ line, text, values, result, isBeforeCall }: Condition) {
  const words = useMyCodeWords().stepping;
  return (
    <li data-testid="condition" data-line={line}>
      <span class="aside">{words.line(line)}</span> <code>{text}</code>{' '}
      {values && <code class="compared">{values}</code>}{' '}
      {result !== undefined && <b data-result={result}>{result ? words.isTrue : words.isFalse}</b>}{' '}
      {isBeforeCall && <span class="aside">{words.beforeCall}</span>}
    </li>
  );
}

export function Watch({ stop }: { stop: StopView }) {
  const { index, stepping } = myCode.stepper;
  const words = useMyCodeWords().stepping;
  const { length = 0, isCut } = stepping.value?.recording ?? {};
  return (
    <div class="watch card">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
      <ul class="conditions" aria-label={words.conditions} tabIndex={0}>
        {index.value === length - 1 && <li class="ending">{isCut ? words.cut(length) : words.ended}</li>}
        {stop.conditions.map((condition, place) => (
          <ConditionRow key={place} {...condition} />
        ))}
        {stop.conditions.length === 0 && <li class="aside">{words.help}</li>}
      </ul>
      <Variables stop={stop} />
    </div>
  );
}
