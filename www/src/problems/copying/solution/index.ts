import type { StepOf } from '../../descriptor';
import { DieAsArray, RollRing } from '../../solving/figures';
import { programsOf } from '../../solving/passages';
import { ROLL } from '../../solving/rolling';
import type { Solution } from '../../solving/solution';
import python from './copying.py?raw';
import { cue, LINES } from './cues';
import { Copying, Steering } from './figures';
import java from './Main.java?raw';
import cpp from './main.cpp?raw';

export const solution: Solution<StepOf<'copying'>> = {
  programs: () => programsOf({ python, java, cpp }),
  lead: (words) => words.copying.lead,
  ideas: ({ copying, ring }) => [
    { ...copying.array, Figure: DieAsArray, shownBy: LINES.roll },
    { ...ring, Figure: RollRing, shownBy: LINES.roll },
    { ...copying.steer, Figure: Steering, shownBy: LINES.command },
    { ...copying.copy, Figure: Copying, shownBy: LINES.ifEmpty },
  ],
  cost: {
    order: 'O(K)',
    text: (words) => words.copying.cost,
    factors: (_step, commands) => [commands, 6],
    factorsAtLimits: [1000, 6],
  },

  passages: [...Object.values(LINES), ...Object.values(ROLL)],
  outsideLoop: [LINES.read, LINES.blankDie],
  cue,
};
