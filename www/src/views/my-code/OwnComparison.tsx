// The learner's die beside the true one.
import { useMemo } from 'preact/hooks';
import type { Step } from '../../../../common/engine';
import type { OwnState } from '../../../../common/judge';
import { FIX_WORDS } from '../../../../common/words/fix';
import type { Fact } from '../../problems/descriptor';
import type { OwnRun } from '../../problems/own';
import { useLoaded } from '../../ui/common/hooks';
import { inLanguage, page, screen, tracks } from '../../ui/page';
import { Side } from '../../ui/stage/Comparison';
import { myCode } from './part';
import { createOwnTrack } from './state/own-track';
import { overlay } from './stepping/layers';
import { words } from './words';

const holds = (own: OwnState | undefined, { id }: Fact) =>
  ({ position: own?.row ?? own?.column, heading: own?.heading, total: own?.total, cell: undefined })[id] !== undefined;

interface Props {
  states: OwnState[];
  isMistaken: boolean;
  ownRun: OwnRun<Step>;
}

function OwnSide({ states, isMistaken, ownRun }: Props) {
  const { withChange } = inLanguage(FIX_WORDS);
  const isFixed = states === myCode.shownFix.value?.states;
  const title = isFixed ? withChange : myCode.isOld.value ? words().earlierRun : words().ownRun;
  const run = screen.run.value;
  const { track, state, isLevel } = useMemo(() => createOwnTrack(page, states, ownRun), [states, ownRun, run]);
  const own = state.value;
  return (
    <Side
      track={track}
      rival={isLevel.value ? tracks.right : undefined}
      title={title}
      isMistaken={isMistaken}
      holds={(fact) => holds(own, fact)}
      overlay={overlay}
      whyEmpty={words().noOwnState}
      testId="own-run"
    >
      {own ? words().ownState(own.step) : ''}
    </Side>
  );
}

/** Undefined where there are none of the program's own states. */
export function useOwnComparison() {
  const problem = screen.problem.value;
  const ownRun = useLoaded(problem.ownRun, [problem]);
  const { staged, stepper, shownFix } = myCode;
  const fixed = staged.value && shownFix.value?.states;
  const finding = fixed?.length ? undefined : staged.value?.finding;
  const states = fixed?.length ? fixed : (stepper.stepping.value ?? finding)?.states;
  const isMistaken = !!finding && !finding.isUnfinished && finding.verdict !== 'passed';
  if (!states?.length || typeof ownRun !== 'object' || !screen.run.value) return undefined;
  return (
    <div class="comparison">
      <Side track={tracks.right} rival={tracks.right} title={`✓ ${words().trueRun}`} />
      <OwnSide states={states} isMistaken={isMistaken} ownRun={ownRun} />
    </div>
  );
}
