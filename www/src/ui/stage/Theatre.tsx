// The stage, or two side by side, with what stands under it.
import type { ComponentChildren } from 'preact';
import { editing } from '../../state/editing';
import { mistakenTrack, shownMistake, stepIndex, type Track, trueTrack } from '../../state/frame';
import { run, traits } from '../../state/input';
import { describeMistake, watchOnExample } from '../../state/mistakes';
import { lastStep } from '../../state/playback';
import { words } from '../../state/settings';
import { mistake } from '../../state/view';
import { Button } from '../common/Button';
import { LiveFacts } from '../die/Inspector';
import { LiveNet } from '../die/Net';
import { InputError } from '../input/Messages';
import { Controls } from './Controls';
import { EditBar } from './EditBar';
import { Narration, Sentence, StateText } from './Narration';
import { CameraTools, EditTools, Stage } from './Stage';
import { Strip } from './Strip';

/** Only at the last step, since a teacher may be keeping it hidden. */
function FinalAnswer({ track }: { track: Track }) {
  const isDue = stepIndex.value === lastStep.value && !traits.value.obeysCommands && track.run.value;
  return isDue ? <> → {track.run.value?.answer()}</> : null;
}

const Side = ({ track, title, children }: { track: Track; title: string; children?: ComponentChildren }) => (
  <div class={`side ${track === trueTrack ? '' : 'mistaken'}`}>
    <h2>
      {title}
      <FinalAnswer track={track} />
    </h2>
    <div class="stage">
      <Stage track={track} />
      {children}
    </div>
    <div class="caption">
      <div>
        <p>
          <Sentence track={track} />
        </p>
        <LiveFacts track={track} />
      </div>
      <LiveNet track={track} />
    </div>
  </div>
);

function Comparison({ id }: { id: string }) {
  const { check } = words.value;
  const { title, explanation } = describeMistake(id);
  const playable = !!mistakenTrack.run.value;
  const parting = playable ? run.value?.firstDivergence(id) : undefined;
  return (
    <>
      <div class="comparison-note">
        <p>
          {explanation}{' '}
          <b>{!playable ? check.cannotPlay : parting === undefined ? check.noDivergence : check.divergesAt(parting)}</b>
        </p>
        {parting === undefined && <Button onClick={() => watchOnExample(id)}>{check.loadExample}</Button>}
        <Button look="quiet" icon="close" label={check.endComparison} onClick={() => (mistake.value = undefined)} />
      </div>
      <div class="comparison">
        <Side track={trueTrack} title={`✓ ${check.rightRules}`} />
        <Side track={mistakenTrack} title={`✕ ${title}`}>
          <CameraTools />
        </Side>
      </div>
    </>
  );
}

export const Caption = () => (
  <div class="caption">
    <Narration />
    <LiveNet track={trueTrack} />
  </div>
);

interface Props {
  /** Set where no input panel stands nearby to show an error. */
  showsErrors?: boolean;
  /** Takes the place of the sentences and the controls. */
  children?: ComponentChildren;
}

export function Theatre({ showsErrors, children }: Props) {
  const compared = !children && run.value && shownMistake.value;
  return (
    <div class="theatre">
      {compared ? (
        <Comparison id={compared} />
      ) : (
        <div class="stage">
          <Stage track={trueTrack} />
          {run.value ? (
            <CameraTools />
          ) : (
            <div class="stage-message">{showsErrors ? <InputError /> : words.value.page.nothingToShow}</div>
          )}
          <EditTools />
        </div>
      )}
      {children ?? (
        <>
          {!compared && (editing.value ? <EditBar tool={editing.value} /> : <Caption />)}
          <Controls />
          <Strip />
        </>
      )}
      <StateText />
    </div>
  );
}
