import './cycle.css';
import type { ScoringStep } from '../../../../common/engine';
import type { StripProps } from '../descriptor';

export function Strip({ moment, words, goTo }: StripProps<ScoringStep>) {
  const { index, cycle } = moment.step;
  if (!cycle) return null;
  const lap = Math.floor((index - cycle.start) / cycle.length) + 1;
  return (
    <div class="cycle row">
      <p>
        {words.scoring.cycle(cycle)} {lap > 0 && <b>{words.scoring.lap(lap)}</b>}
      </p>
      <button type="button" class="button quiet" onClick={() => goTo(cycle.start)}>
        {words.scoring.toCycle}
      </button>
    </div>
  );
}
