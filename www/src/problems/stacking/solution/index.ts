import type { StepOf } from '../../descriptor';
import { programsOf } from '../../solving/passages';
import type { Solution } from '../../solving/solution';
import { cue, FIRST_BOTTOMS } from './cues';
import { Chain, Opposites, Sides, SixTowers } from './figures';
import java from './Main.java?raw';
import cpp from './main.cpp?raw';
import python from './stacking.py?raw';
import { WORDS } from './words';

export const solution: Solution<StepOf<'stacking'>> = {
  programs: () => programsOf({ python, java, cpp }),
  words: WORDS,
  ideas: (language) => [
    { ...WORDS[language].opposite, Figure: Opposites, shownBy: 'tip' },
    { ...WORDS[language].side, Figure: Sides, shownBy: 'side' },
    { ...WORDS[language].chain, Figure: Chain, shownBy: 'tip' },
    { ...WORDS[language].towers, Figure: SixTowers, shownBy: 'add' },
  ],
  cost: {
    order: 'O(N)',
    factors: (_step, dice) => [6, dice, 6],
    factorsAtLimits: [6, 10_000, 6],
  },
  outsideLoop: ['read', 'noBest', 'beginTower', 'keepBest', 'print'],
  towers: FIRST_BOTTOMS,
  cue,
};
