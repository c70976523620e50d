import type { StepOf } from '../../descriptor';
import { programsOf } from '../../solving/passages';
import type { Solution } from '../../solving/solution';
import { cue, FIRST_BOTTOMS, LINES } from './cues';
import { Chain, Opposites, Sides, SixTowers } from './figures';
import java from './Main.java?raw';
import cpp from './main.cpp?raw';
import python from './stacking.py?raw';

export const solution: Solution<StepOf<'stacking'>> = {
  programs: () => programsOf({ python, java, cpp }),
  lead: (words) => words.stacking.lead,
  ideas: ({ stacking }) => [
    { ...stacking.opposite, Figure: Opposites, shownBy: LINES.tip },
    { ...stacking.side, Figure: Sides, shownBy: LINES.side },
    { ...stacking.chain, Figure: Chain, shownBy: LINES.tip },
    { ...stacking.towers, Figure: SixTowers, shownBy: LINES.add },
  ],
  cost: {
    order: 'O(N)',
    text: (words) => words.stacking.cost,
    factors: (_step, dice) => [6, dice, 6],
    factorsAtLimits: [6, 10_000, 6],
  },

  passages: Object.values(LINES),
  outsideLoop: [LINES.read, LINES.noBest, LINES.beginTower, LINES.keepBest, LINES.print],
  towers: FIRST_BOTTOMS,
  cue,
};
