import { knownMistakes } from '../../state/frame';
import { describeMistake, watchOnExample } from '../../state/mistakes';
import { words } from '../../state/settings';
import { MenuItem } from '../../ui/common/Popup';
import { Answer } from '../../ui/input/Answer';
import { InputPanel } from '../../ui/input/InputPanel';
import { Theatre } from '../../ui/stage/Theatre';
import { BackToWatch } from '../BackToWatch';
import { OutputCheck, onStage } from './OutputCheck';
import { PythonCheck } from './PythonCheck';
import { TestSet } from './TestSet';

const Gallery = () => (
  <details class="fold">
    <summary>{words.value.check.gallery}</summary>
    {knownMistakes.value.map((id) => (
      <MenuItem
        key={id}
        title={describeMistake(id).title}
        detail={describeMistake(id).explanation}
        onClick={onStage(() => watchOnExample(id))}
      />
    ))}
  </details>
);

export const Check = () => (
  <div class="columns">
    <Theatre />
    <div class="sidebar">
      <InputPanel />
      <Answer />
    </div>
    <section class="check-panel" aria-labelledby="check-heading">
      <div class="heading">
        <h2 id="check-heading">{words.value.page.check}</h2>
        <BackToWatch />
      </div>
      <OutputCheck />
      <PythonCheck />
      <TestSet />
      <Gallery />
    </section>
  </div>
);
