import type { Die } from '../../../../common/engine';
import type { StepOf } from '../descriptor';
import { type OwnRun, ownDie, UNKNOWN } from '../own';

/** Only the watched tower stands. The side that a die shows is what the program added for it. */
export const ownRun: OwnRun<StepOf<'stacking'>> = {
  step: (step, own, earlier) => {
    function dieAt(level: number): Die {
      const state = earlier(level);
      const below = level === 1 ? 0 : earlier(level - 1)?.total;
      return { ...ownDie(state), south: state?.score ?? (state?.total ?? UNKNOWN) - (below ?? UNKNOWN) };
    }
    const placed = dieAt(step.index);
    const placement = { arrives: placed, tips: [], tipped: placed, spins: [], placed, counted: placed.south };
    const towers = step.towers
      .filter(({ firstBottom }) => firstBottom === own.tower)
      .map((tower) => ({
        ...tower,
        sum: own.total ?? UNKNOWN,
        placement: tower.placement && placement,
        dice: tower.dice.map((_, offset) => dieAt(step.window.row + offset + 1)),
      }));
    return { ...step, towers };
  },
};
