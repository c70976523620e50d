// The learner's die beside the true one.
import { useEffect, useMemo, useState } from 'preact/hooks';
import { FACES, type Step } from '../../../../common/engine';
import type { OwnState } from '../../../../common/judge';
import { FIX_WORDS } from '../../../../common/words/fix';
import type { Fact } from '../../problems/descriptor';
import type { OwnRun } from '../../problems/own';
import { useCatalogue, usePage, useWords } from '../../ui/context';
import { LiveNet } from '../../ui/die/Inspector';
import { Side } from '../../ui/stage/Comparison';
import { Stage } from '../../ui/stage/Stage';
import { useMyCode, useMyCodeWords } from './part';
import { createOwnTrack } from './state/own-track';
import { useLayers } from './stepping/layers';

const holds = (own: OwnState, id: Fact['id']) =>
  ({ position: own.row ?? own.column, heading: own.heading, total: own.total, cell: undefined })[id] !== undefined;

interface Props {
  states: OwnState[];
  isMistaken: boolean;
  ownRun: OwnRun<Step>;
}

function OwnSide({ states, isMistaken, ownRun }: Props) {
  const page = usePage();
  const { screen, tracks } = page;
  const pageWords = useWords();
  const words = useMyCodeWords();
  const myCode = useMyCode();
  const { withChange } = useCatalogue(FIX_WORDS);
  const isFixed = states === myCode.shownFix.value?.states;
  const title = isFixed ? withChange : myCode.isOld.value ? words.earlierRun : words.ownRun;
  const run = screen.run.value;
  const { track, state, isLevel } = useMemo(() => createOwnTrack(page, states, ownRun), [states, ownRun, run]);
  const own = state.value;
  const moment = track.moment.value;
  const right = isLevel.value ? tracks.right.whole.value : undefined;
  const { facts } = screen.problem.value;
  const rightFacts = right && facts(right, pageWords);
  const ownFacts = own && moment ? facts(moment, pageWords).filter(({ id }) => holds(own, id)) : [];
  const differs = (fact: Fact) => rightFacts?.some(({ id, value }) => id === fact.id && value !== fact.value);
  const wrongFaces = FACES.filter(
    (face) => right && (own?.faces[face] ?? right.pose.die[face]) !== right.pose.die[face],
  );
  return (
    <div class={isMistaken ? 'side mistaken' : 'side'} data-testid="own-run">
      <h2>{title}</h2>
      <div class="stage">
        <Stage track={track} rival={right && tracks.right} caption={title} overlay={useLayers()} />
        {!own && <div class="stage-message">{words.noOwnState}</div>}
      </div>
      <dl class="facts">
        {ownFacts.map((fact) => (
          <div key={fact.id} class={differs(fact) ? 'differs' : undefined}>
            <dt>{fact.label}</dt>
            <dd>{fact.value}</dd>
          </div>
        ))}
      </dl>
      <div class="caption">
        <p>{own && words.ownState(own.step)}</p>
        <LiveNet track={track} marked={wrongFaces} />
      </div>
    </div>
  );
}

/** Undefined until it has loaded for the problem on screen. */
function useOwnRun(): OwnRun<Step> | undefined {
  const problem = usePage().screen.problem.value;
  const [loaded, setLoaded] = useState<{ problem: typeof problem; ownRun: OwnRun<Step> }>();
  useEffect(() => {
    // Without it, the true run stands alone.
    problem.ownRun().then((ownRun) => setLoaded({ problem, ownRun }), console.error);
  }, [problem]);
  return loaded?.problem === problem ? loaded.ownRun : undefined;
}

/** Undefined where there are none of the program's own states. */
export function useOwnComparison() {
  const { screen, tracks } = usePage();
  const words = useMyCodeWords();
  const ownRun = useOwnRun();
  const { staged, stepper, shownFix } = useMyCode();
  const fixed = staged.value && shownFix.value?.states;
  const finding = fixed?.length ? undefined : staged.value?.finding;
  const states = fixed?.length ? fixed : (stepper.stepping.value ?? finding)?.states;
  const isMistaken = !!finding && !finding.isUnfinished && finding.verdict !== 'passed';
  if (!states?.length || !ownRun || !screen.run.value) return undefined;
  return (
    <div class="comparison">
      <Side track={tracks.right} rival={tracks.right} title={`✓ ${words.trueRun}`} />
      <OwnSide states={states} isMistaken={isMistaken} ownRun={ownRun} />
    </div>
  );
}
