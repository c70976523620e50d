import type { StackingStep } from '../../../../../common/engine';
import { READING } from '../../solving/passages';
import type { Cue, Occasion } from '../../solving/solution';
import { watchedTower } from '../towers';

export const FIRST_BOTTOMS = [1, 2, 3, 4, 5, 6];

export const LINES = {
  read: READING,
  noBest: /best = 0/,
  beginTower: /for .*first.*\n.*\n.*/,
  nextDie: /die (?:in|:) dice/,
  tip: /bottom = top[\s\S]*?OPPOSITE/,
  side: /side = (?:max|6;\n)/,
  add: /total \+= side/,
  keepBest: /max\(best, total\)/,
  print: /\(best\)|<< best/,
};

export function cue({ step, beat, tower, isLastStep }: Occasion<StackingStep>): Cue {
  const { firstBottom, placement, sum } = watchedTower(step, tower);
  const first = { name: 'first', value: firstBottom };
  const total = { name: 'total', value: sum };
  if (!placement) {
    const opening = firstBottom === FIRST_BOTTOMS[0] ? [LINES.read, LINES.noBest] : [];
    return { lines: [...opening, LINES.beginTower], variables: [first, { name: 'top', value: firstBottom }, total] };
  }

  const die = { name: 'die', value: step.net };
  const bottom = { name: 'bottom', value: placement.placed.bottom };
  const top = { name: 'top', value: placement.placed.top };
  const side = { name: 'side', value: placement.counted };
  if (beat === 'arrive') return { lines: [LINES.nextDie], variables: [first, die] };
  if (beat === 'tip') {
    return { lines: [LINES.tip], variables: [die, bottom, { name: 'i', value: step.net.indexOf(bottom.value) }, top] };
  }
  if (beat === 'face') return { lines: [LINES.side], variables: [bottom, top, side] };
  if (!isLastStep) return { lines: [LINES.add], variables: [side, total] };

  const built = step.towers.filter((other) => other.firstBottom <= firstBottom);
  const closing = firstBottom === FIRST_BOTTOMS.at(-1) ? [LINES.print] : [];
  return {
    lines: [LINES.add, LINES.keepBest, ...closing],
    variables: [first, side, total, { name: 'best', value: Math.max(...built.map((other) => other.sum)) }],
  };
}
