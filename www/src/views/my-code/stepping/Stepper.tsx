// Under the code: the buttons that move by one statement, why that statement ran, and the variables after it.
import './stepping.css';
import type { Condition, StopView } from '../../../../../common/judge';
import { Button } from '../../../ui/common/Button';
import { useKeys } from '../../../ui/common/keys';
import { myCode } from '../part';
import { stepWords } from '../words';
import { Variables } from './Variables';

export function LineControls({ stop, length }: { stop: StopView; length: number }) {
  const { index, goTo } = myCode.stepper;
  const back = () => goTo(index.value - 1);
  const forward = () => goTo(index.value + 1);
  useKeys({ ArrowUp: back, ArrowDown: forward });
  return (
    <div class="line-controls row">
      <Button icon="up" label={stepWords().previous} testId="previous-line" onClick={back} />
      <Button icon="down" label={stepWords().next} testId="next-line" onClick={forward} />
      <label class="aside">
        <span data-testid="own-line" data-line={stop.line} aria-live="polite">
          <b>{stepWords().line(stop.line)}</b> {stop.step !== undefined && stepWords().inStep(stop.step)}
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

const ConditionRow = ({ line, text, values, result, isBeforeCall }: Condition) => (
  <li data-testid="condition" data-line={line}>
    <span class="aside">{stepWords().line(line)}</span> <code>{text}</code>{' '}
    {values && <code class="compared term">{values}</code>}{' '}
    {result !== undefined && <b data-result={result}>{result ? stepWords().isTrue : stepWords().isFalse}</b>}{' '}
    {isBeforeCall && <span class="aside">{stepWords().beforeCall}</span>}
  </li>
);

export function Watch({ stop }: { stop: StopView }) {
  const { index, stepping } = myCode.stepper;
  const { length = 0, isCut } = stepping.value?.recording ?? {};
  return (
    <div class="watch card">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
      <ul class="conditions" aria-label={stepWords().conditions} tabIndex={0}>
        {index.value === length - 1 && <li class="ending">{isCut ? stepWords().cut(length) : stepWords().ended}</li>}
        {stop.conditions.map((condition, place) => (
          <ConditionRow key={place} {...condition} />
        ))}
        {stop.conditions.length === 0 && <li class="aside">{stepWords().help}</li>}
      </ul>
      <Variables stop={stop} />
    </div>
  );
}
