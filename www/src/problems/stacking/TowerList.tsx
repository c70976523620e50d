import type { StackingStep } from '../../../../common/engine';
import type { StripProps } from '../descriptor';
import { ARRIVAL } from '../moment';
import { sumOf, watchedTower } from './towers';

export function TowerList({ moment, lastStep, words, pickTower, Row }: StripProps<StackingStep>) {
  const { step } = moment;
  const hasAdded = moment.progress('add') >= ARRIVAL;
  const highest = step.index === lastStep && hasAdded ? watchedTower(step, undefined).sum : undefined;
  return (
    <Row class="towers" label={words.stacking.towers}>
      {step.towers.map((tower) => (
        <button
          key={tower.firstBottom}
          type="button"
          tabIndex={tower.firstBottom === moment.tower ? 0 : -1}
          aria-pressed={tower.firstBottom === moment.tower}
          onClick={() => pickTower(tower.firstBottom)}
        >
          <span>{words.stacking.tower(tower.firstBottom)}</span>
          <b>{sumOf(tower, hasAdded)}</b>
          {tower.sum === highest && <em>{words.stacking.best}</em>}
        </button>
      ))}
    </Row>
  );
}
