import { shownMistake } from '../state/frame';
import { run } from '../state/input';
import { changeView } from '../state/navigation';
import { words } from '../state/settings';
import { Button } from '../ui/common/Button';
import { Inspector } from '../ui/die/Inspector';
import { Answer } from '../ui/input/Answer';
import { InputPanel } from '../ui/input/InputPanel';
import { Rules } from '../ui/input/Rules';
import { Theatre } from '../ui/stage/Theatre';

export const Watch = () => (
  <div class="columns">
    <Theatre />
    <div class="sidebar">
      <InputPanel />
      <Answer />
      <Rules />
      <Button icon="check" onClick={() => changeView('check')}>
        {words.value.page.check}
      </Button>
    </div>
    {!(shownMistake.value && run.value) && <Inspector />}
  </div>
);
