import { useState } from 'preact/hooks';
import { editing } from '../../state/editing';
import { stepIndex } from '../../state/frame';
import {
  FASTEST_BY_BEAT,
  goTo,
  lastStep,
  pause,
  playing,
  SPEEDS,
  speed,
  stepBack,
  stepForward,
  togglePlay,
} from '../../state/playback';
import { words } from '../../state/settings';
import { Button } from '../common/Button';
import { useKeys } from '../common/keys';

export function StepField() {
  const [typed, setTyped] = useState<string>();
  const commit = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const digits = currentTarget.value.normalize('NFKC').replaceAll(',', '').trim();
    if (/^-?\d+$/.test(digits) && Number(digits) !== stepIndex.value) goTo(Number(digits));
    setTyped(undefined);
  };
  return (
    <span class="step-field">
      <input
        data-testid="step"
        aria-label={words.value.page.step}
        inputMode="numeric"
        enterKeyHint="go"
        autocomplete="off"
        style={{ width: `${String(lastStep.value).length + 2.5}ch` }}
        value={typed ?? stepIndex.value}
        onFocus={({ currentTarget }) => {
          if (playing.value) pause();
          currentTarget.select();
        }}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        // Leaving the field commits it, and hands Space and the arrows back to playback.
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
        onBlur={commit}
      />
      / {words.value.number(lastStep.value)}
    </span>
  );
}

const Timeline = () => (
  <input
    type="range"
    aria-label={words.value.page.timeline}
    max={lastStep.value}
    value={stepIndex.value}
    style={{ '--played': `${(100 * stepIndex.value) / (lastStep.value || 1)}%` }}
    onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
  />
);

export function Controls() {
  const { page } = words.value;
  const [toStart, toEnd] = [() => goTo(0), () => goTo(lastStep.value)];
  const arrows = editing.value?.tool === 'roll' ? {} : { ArrowLeft: stepBack, ArrowRight: stepForward };
  useKeys({ ' ': togglePlay, Home: toStart, End: toEnd, ...arrows });
  return (
    <fieldset class="controls" aria-label={page.playback}>
      <div class="transport">
        <Button look="quiet" icon="start" label={page.toStart} onClick={toStart} />
        <Button look="quiet" icon="back" label={page.back} onClick={stepBack} />
        <Button
          look="primary"
          icon={playing.value ? 'pause' : 'play'}
          label={playing.value ? page.pause : page.play}
          testId="play"
          onClick={togglePlay}
        />
        <Button look="quiet" icon="forward" label={page.forward} onClick={stepForward} />
        <Button look="quiet" icon="end" label={page.toEnd} onClick={toEnd} />
      </div>
      <Timeline />
      <StepField />
      <select
        aria-label={page.speed}
        value={speed.value}
        onChange={({ currentTarget }) => (speed.value = Number(currentTarget.value))}
      >
        {SPEEDS.map((value) => (
          <option key={value} value={value}>
            {value > FASTEST_BY_BEAT ? page.stepsPerSecond(value) : `${value}×`}
          </option>
        ))}
      </select>
    </fieldset>
  );
}
