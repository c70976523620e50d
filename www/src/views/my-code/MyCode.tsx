import './my-code.css';
import { Answer } from '../../ui/input/Answer';
import { InputPanel } from '../../ui/input/InputPanel';
import { Statement } from '../../ui/input/Statement';
import { StagePanel } from '../../ui/stage/StagePanel';
import { CodePanel } from './CodePanel';
import { CommonMistakes, OtherWays } from './OtherWays';
import { OutputPanel, PastedCard } from './OutputPanel';
import { useOwnComparison } from './OwnComparison';
import { myCode } from './part';
import { ResultCard } from './Result';
import { overlay } from './stepping/layers';
import { words } from './words';

export function MyCode() {
  const result = myCode.result.value;
  const pasted = myCode.pasted.value;
  // Code needs the whole height of its column.
  const hasCode = myCode.code.value.text.value.trim() !== '';
  const findings = (
    <>
      {myCode.isLinkUnreadable.value && <p class="message note">{words().unreadableLink}</p>}
      {result && <ResultCard result={result} />}
      {pasted && <PastedCard finding={pasted} />}
    </>
  );
  return (
    <div class="columns my-code">
      <div class="pane code-column">
        <CodePanel />
        {!hasCode && findings}
      </div>
      <div class="pane case-column">
        <Statement isBrief />
        {hasCode && findings}
        <StagePanel hasInput overlay={overlay} comparison={useOwnComparison()} />
        <div class="case stack">
          <InputPanel leastRows={3} />
          <Answer />
          <OutputPanel />
        </div>
        <div class="more">
          <CommonMistakes />
          <OtherWays />
        </div>
      </div>
    </div>
  );
}
