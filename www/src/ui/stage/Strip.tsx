import { PROBLEMS } from '../../problems';
import { lazy } from '../common/lazy';
import { Toolbar } from '../common/Toolbar';
import { pageWords, player, screen, tracks } from '../page';

const STRIPS = new Map(PROBLEMS.map(({ id, strip }) => [id, strip && lazy(async () => (await strip.load()).Strip)]));

/** The row under the controls that is particular to each problem. It changes by the beat, and not by the frame. */
export function Strip({ hidesMistake, hasTable }: { hidesMistake?: boolean | undefined; hasTable: boolean }) {
  const moment = tracks.right.whole.value?.at(tracks.right.beatIndex.value + 1);
  const { id, strip } = screen.problem.value;
  const ProblemStrip = STRIPS.get(id);
  if (!moment || !ProblemStrip || !strip?.isNeeded(screen.lastStep.value, hasTable)) return null;
  return (
    <ProblemStrip
      moment={moment}
      rival={hidesMistake ? undefined : tracks.mistaken.whole.value?.step}
      words={pageWords()}
      goTo={player.goTo}
      Row={Toolbar}
    />
  );
}
