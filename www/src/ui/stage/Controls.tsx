import { useRef, useState } from 'preact/hooks';
import { SKIPPING, SPEEDS } from '../../state/player';
import { Alert } from '../common/Alert';
import { Button } from '../common/Button';
import { Select } from '../common/Field';
import { useKeys } from '../common/keys';
import { common, pageWords, player, screen, tracks } from '../page';

function StepField() {
  const [typed, setTyped] = useState<string>();
  const isCancelled = useRef(false);
  const stepIn = (text: string) => /^-?\d+$/.exec(text.normalize('NFKC').replaceAll(',', '').trim())?.[0];
  const isInvalid = !!typed?.trim() && stepIn(typed) === undefined;

  function commit(text: string): void {
    const step = stepIn(text);
    if (step !== undefined) player.goTo(Number(step));
  }

  // Leaving the field hands Space and the arrows back to playback.
  function onKeyDown({ key, currentTarget }: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (key === 'Enter') commit(currentTarget.value);
    isCancelled.current = (key === 'Enter' && !isInvalid) || key === 'Escape';
    if (isCancelled.current) currentTarget.blur();
  }

  return (
    <div class="step-field row wraps">
      <input
        data-testid="step"
        aria-label={pageWords().common.step}
        aria-invalid={isInvalid}
        inputMode="numeric"
        enterKeyHint="go"
        autocomplete="off"
        style={{ width: `${String(screen.lastStep.value).length + 2.5}ch` }}
        value={typed ?? tracks.step.value}
        onFocus={({ currentTarget }) => {
          isCancelled.current = false;
          if (player.isPlaying.value) player.pause();
          currentTarget.select();
        }}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onKeyDown={onKeyDown}
        onBlur={() => {
          if (typed !== undefined && !isCancelled.current) commit(typed);
          setTyped(undefined);
        }}
      />
      / {screen.lastStep.value}
      {isInvalid && <Alert>{pageWords().common.between(0, screen.lastStep.value)}</Alert>}
    </div>
  );
}

/** The arrows go by steps, unless a view has a finer stride. */
export interface Stride {
  back: () => void;
  forward: () => void;
  /** What the two arrows are then called. */
  names?: { back: string; forward: string };
}

export function Controls({ stride }: { stride?: Stride | undefined }) {
  const { back, forward } = stride ?? { back: player.stepBack, forward: player.stepForward };
  useKeys({
    ' ': player.togglePlay,
    Enter: player.togglePlay,
    Home: () => player.goTo(0),
    End: () => player.goTo(screen.lastStep.value),
    ArrowLeft: back,
    ArrowRight: forward,
  });
  const isPlaying = player.isPlaying.value;
  const speedName = (speed: number) => (speed === SKIPPING ? common().stepsPerSecond(speed) : `${speed}×`);
  return (
    <fieldset class="controls row wraps" aria-label={common().playback}>
      <div class="transport">
        <Button variant="quiet" icon="back" label={stride?.names?.back ?? common().back} onClick={back} />
        <Button
          variant="primary"
          icon={isPlaying ? 'pause' : 'play'}
          label={isPlaying ? common().pause : common().play}
          testId="play"
          onClick={player.togglePlay}
        />
        <Button variant="quiet" icon="forward" label={stride?.names?.forward ?? common().forward} onClick={forward} />
      </div>
      <input
        type="range"
        aria-label={common().timeline}
        max={screen.lastStep.value}
        value={tracks.step.value}
        onInput={({ currentTarget }) => player.goTo(currentTarget.valueAsNumber)}
      />
      <StepField />
      <Select
        label={common().speed}
        value={player.speed.value}
        options={SPEEDS}
        nameOf={speedName}
        onChange={player.setSpeed}
      />
    </fieldset>
  );
}
