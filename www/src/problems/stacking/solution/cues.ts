import type { StackingStep } from '../../../../../common/engine';
import type { Cue, Occasion } from '../../solving/solution';
import { watchedTower } from '../towers';

export const FIRST_BOTTOMS = [1, 2, 3, 4, 5, 6];

export function cue({ step, beat, tower, isLastStep }: Occasion<StackingStep>): Cue {
  const { firstBottom, placement, sum } = watchedTower(step, tower);
  const first = { name: 'first', value: firstBottom };
  const total = { name: 'total', value: sum };
  if (!placement) {
    const opening = firstBottom === FIRST_BOTTOMS[0] ? ['read', 'noBest'] : [];
    return { lines: [...opening, 'beginTower'], variables: [first, { name: 'top', value: firstBottom }, total] };
  }

  const die = { name: 'die', value: step.net };
  const bottom = { name: 'bottom', value: placement.placed.bottom };
  const top = { name: 'top', value: placement.placed.top };
  const side = { name: 'side', value: placement.counted };
  if (beat === 'arrive') return { lines: ['nextDie'], variables: [first, die] };
  if (beat === 'tip') {
    return { lines: ['tip'], variables: [die, bottom, { name: 'i', value: step.net.indexOf(bottom.value) }, top] };
  }
  if (beat === 'face') return { lines: ['side'], variables: [bottom, top, side] };
  if (!isLastStep) return { lines: ['add'], variables: [side, total] };

  const built = step.towers.filter((other) => other.firstBottom <= firstBottom);
  const closing = firstBottom === FIRST_BOTTOMS.at(-1) ? ['print'] : [];
  return {
    lines: ['add', 'keepBest', ...closing],
    variables: [first, side, total, { name: 'best', value: Math.max(...built.map((other) => other.sum)) }],
  };
}
