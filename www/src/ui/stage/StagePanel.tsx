// The stage, or two side by side, with what stands under it.
import type { ComponentChildren } from 'preact';
import { lazy } from '../common/lazy';
import { showInput } from '../common/scroll';
import { LiveNet } from '../die/Inspector';
import { InputError } from '../input/Messages';
import { common, editor, screen, tracks } from '../page';
import { Controls, type Stride } from './Controls';
import { CurrentRow } from './Facts';
import { Narration, StateText } from './Narration';
import { type Overlay, Stage } from './Stage';
import { StageTools } from './StageTools';
import { Strip } from './Strip';

const EditBar = lazy(async () => (await import('./EditBar')).EditBar);
const MistakeComparison = lazy(async () => (await import('./Comparison')).MistakeComparison);

interface Props {
  /** An input panel stands nearby: it shows the errors, and the stage can edit its text. */
  hasInput?: boolean;
  /** Takes the place of the single stage and its caption. */
  comparison?: ComponentChildren;
  /** A mistake that is being compared stays off the stage. */
  hidesMistake?: boolean;
  /** The step table stands beside the stage, with the net. */
  hasTable?: boolean;
  stride?: Stride;
  /** For the single stage. */
  overlay?: Overlay;
  /** Takes the place of the sentences and the controls. */
  children?: ComponentChildren;
}

const ToInput = () => (
  <button type="button" onClick={showInput}>
    {common().nothingToShow}
    <br />
    <u>{common().toInput}</u>
  </button>
);

export function StagePanel({ hasInput, hasTable = false, comparison, hidesMistake, stride, overlay, children }: Props) {
  const hasRun = !!screen.run.value;
  const canCompare = hasRun && !children && !hidesMistake;
  const mistake = canCompare ? screen.mistake.value : undefined;
  const pair = mistake ? <MistakeComparison id={mistake} /> : comparison;
  const caption = (
    <div class="caption row">
      <Narration />
      {!hasTable && <LiveNet />}
    </div>
  );
  return (
    <div class="stage-panel column card">
      {pair || (
        <div class="stage">
          <Stage track={tracks.right} overlay={overlay} />
          {hasRun && <StageTools canEdit={hasInput} />}
          {!hasRun && <div class="stage-message">{hasInput ? <ToInput /> : <InputError />}</div>}
        </div>
      )}
      {!pair && !hasTable && <CurrentRow />}
      {children ?? (
        <>
          {!pair && (editor.tool.value ? <EditBar /> : caption)}
          <Controls stride={stride} />
          <Strip hidesMistake={hidesMistake} hasTable={hasTable} />
        </>
      )}
      <StateText />
    </div>
  );
}
