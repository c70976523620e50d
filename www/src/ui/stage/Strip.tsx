import { Toolbar } from '../common/Toolbar';
import { usePage, useWords } from '../context';

/** The row under the controls that is particular to each problem. */
export function Strip({ hidesMistake }: { hidesMistake?: boolean | undefined }) {
  const { screen, tracks, player } = usePage();
  const words = useWords();
  const moment = tracks.right.moment.value;
  const ProblemStrip = screen.problem.value.Strip;
  if (!moment) return null;
  return (
    <ProblemStrip
      moment={moment}
      rival={hidesMistake ? undefined : tracks.mistaken.whole.value?.step}
      lastStep={screen.lastStep.value}
      words={words}
      goTo={player.goTo}
      pickTower={screen.pickTower}
      Row={Toolbar}
    />
  );
}
