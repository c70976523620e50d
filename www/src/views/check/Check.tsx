import '../../styles/check.css';
import { MenuItem } from '../../ui/common/Popup';
import { useCatalogue, usePage, useWords } from '../../ui/context';
import { Answer } from '../../ui/input/Answer';
import { InputPanel } from '../../ui/input/InputPanel';
import { StagePanel } from '../../ui/stage/StagePanel';
import { CHECK } from '../../words/check';
import { MISTAKES } from '../../words/mistakes';
import { OutputCheck, onStage } from './OutputCheck';
import { PythonCheck } from './PythonCheck';
import { TestSet } from './TestSet';

function Gallery() {
  const { screen, comparison } = usePage();
  const { known } = useCatalogue(MISTAKES);
  return (
    <details class="fold">
      <summary>{useCatalogue(CHECK).gallery}</summary>
      {screen.knownMistakes.value.map((id) => {
        const [title = id, detail = ''] = known[id] ?? [];
        return (
          <MenuItem key={id} title={title} detail={detail} onClick={onStage(() => comparison.watchOnExample(id))} />
        );
      })}
    </details>
  );
}

export const Check = () => (
  <div class="columns">
    <div class="sidebar">
      <InputPanel />
      <Answer />
    </div>
    <StagePanel hasInput />
    <section class="work check" aria-label={useWords().common.views.check}>
      <OutputCheck />
      <PythonCheck />
      <TestSet />
      <Gallery />
    </section>
  </div>
);
