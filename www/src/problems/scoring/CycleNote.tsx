import type { ScoringStep } from '../../../../common/engine';
import type { StripProps } from '../descriptor';

/** Within the original limit on moves a plain loop does, and the cycle is only a distraction. */
const MOST_PLAIN_MOVES = 1000;

export function CycleNote({ moment, lastStep, words, goTo }: StripProps<ScoringStep>) {
  const { index, cycle } = moment.step;
  if (!cycle || lastStep <= MOST_PLAIN_MOVES) return null;
  const lap = Math.floor((index - cycle.start) / cycle.length) + 1;
  return (
    <div class="cycle">
      <p>
        {words.scoring.cycle(cycle)} {lap > 0 && <b>{words.scoring.lap(lap)}</b>}
      </p>
      <button type="button" class="button quiet" onClick={() => goTo(cycle.start)}>
        {words.scoring.toCycle}
      </button>
    </div>
  );
}
