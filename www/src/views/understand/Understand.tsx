import './understand.css';
import { usePage } from '../../ui/context';
import { Inspector } from '../../ui/die/Inspector';
import { Answer } from '../../ui/input/Answer';
import { InputPanel } from '../../ui/input/InputPanel';
import { PasteButton } from '../../ui/input/PasteButton';
import { Statement } from '../../ui/input/Statement';
import { StagePanel } from '../../ui/stage/StagePanel';

export function Understand() {
  const { screen } = usePage();
  const isComparing = screen.mistake.value && screen.run.value;
  return (
    <div class="columns understand">
      <div class="sidebar">
        <div class="intro">
          <Statement />
          <PasteButton />
        </div>
        <InputPanel />
        <Answer />
      </div>
      <StagePanel hasInput />
      {!isComparing && <Inspector />}
    </div>
  );
}
