import './understand.css';
import { mediaSignal } from '../../ui/browser';
import { Inspector } from '../../ui/die/Inspector';
import { Answer } from '../../ui/input/Answer';
import { InputPanel } from '../../ui/input/InputPanel';
import { PasteButton } from '../../ui/input/PasteButton';
import { Statement } from '../../ui/input/Statement';
import { screen } from '../../ui/page';
import { StagePanel } from '../../ui/stage/StagePanel';
import { StepTable } from '../../ui/stage/StepTable';

const isWide = mediaSignal('(width >= 1000px)');
const isTall = mediaSignal('(width >= 1000px) and (height >= 940px)');

export function Understand() {
  const hasRun = !!screen.run.value;
  const isComparing = hasRun && !!screen.mistake.value;
  return (
    <div class="columns understand">
      <div class={isTall.value ? 'pane sidebar tall' : 'pane sidebar'}>
        <div class="intro">
          <Statement isOpen={isTall.value} isBrief={!isWide.value} />
          <PasteButton />
        </div>
        <InputPanel />
        <Answer />
      </div>
      <StagePanel hasInput hasTable={isWide.value && !isComparing} />
      {!isComparing && (
        <div class="pane inspector">
          {hasRun && <Inspector />}
          {hasRun && <StepTable hasTestIds={isWide.value} />}
        </div>
      )}
    </div>
  );
}
