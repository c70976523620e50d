import './my-code.css';
import { MISTAKES } from '../../../../checker/words/mistakes';
import { MenuItem } from '../../ui/common/Popup';
import { useCatalogue, usePage } from '../../ui/context';
import { DieInCode } from '../../ui/die/Inspector';
import { Answer } from '../../ui/input/Answer';
import { InputPanel } from '../../ui/input/InputPanel';
import { StagePanel } from '../../ui/stage/StagePanel';
import { showStage } from '../../ui/stage/show-stage';
import { CodePanel } from './CodePanel';
import { CommandLine, TestSet } from './OtherLanguages';
import { OutputPanel } from './OutputPanel';
import { OwnComparison, useOwnRun } from './OwnComparison';
import { useDebug, useDebugWords } from './part';
import { Verdict } from './Verdict';

function CommonMistakes() {
  const { screen, comparison } = usePage();
  const { known } = useCatalogue(MISTAKES);
  return (
    <details class="fold">
      <summary>{useDebugWords().gallery}</summary>
      {screen.knownMistakes.value.map((id) => {
        const [title = id, explanation = ''] = known[id] ?? [];
        const watch = () => {
          comparison.watchOnExample(id);
          showStage();
        };
        return <MenuItem key={id} title={title} detail={explanation} onClick={watch} />;
      })}
    </details>
  );
}

export function Debug() {
  const { screen } = usePage();
  const debug = useDebug();
  const words = useDebugWords();
  const located = debug.located.value;
  const ownRun = useOwnRun();
  const hasOwnDie = !!located?.states.length && !!screen.run.value && !!ownRun;
  return (
    <div class="columns debug">
      <div class="debug-work">
        {ONE_FILE ? <p class="aside">{words.noPython}</p> : <CodePanel />}
        <Verdict />
        <OutputPanel />
        <div class="debug-more">
          {debug.language.value === 'python' && (
            <details class="fold" open={ONE_FILE}>
              <summary>{words.otherLanguages}</summary>
              <CommandLine />
            </details>
          )}
          <TestSet />
          <CommonMistakes />
        </div>
      </div>
      <div class="debug-scene">
        <StagePanel hasInput comparison={hasOwnDie && <OwnComparison located={located} ownRun={ownRun} />} />
        <div class="debug-case">
          <InputPanel leastRows={4} />
          <Answer />
          {screen.run.value && <DieInCode />}
        </div>
      </div>
    </div>
  );
}
