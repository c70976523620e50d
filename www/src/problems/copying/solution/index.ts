import type { StepOf } from '../../descriptor';
import { DieAsArray, RollRing } from '../../solving/figures';
import { programsOf } from '../../solving/passages';
import type { Solution } from '../../solving/solution';
import { ROLLING } from '../../solving/words';
import python from './copying.py?raw';
import { cue } from './cues';
import { Copying, Steering } from './figures';
import java from './Main.java?raw';
import cpp from './main.cpp?raw';
import { WORDS } from './words';

export const solution: Solution<StepOf<'copying'>> = {
  programs: () => programsOf({ python, java, cpp }),
  words: WORDS,
  ideas: (language) => [
    { ...WORDS[language].array, Figure: DieAsArray, shownBy: 'roll' },
    { ...ROLLING[language].ring, Figure: RollRing, shownBy: 'roll', leadsToBuild: true },
    { ...WORDS[language].steer, Figure: Steering, shownBy: 'command' },
    { ...WORDS[language].copy, Figure: Copying, shownBy: 'ifEmpty' },
  ],
  cost: {
    order: 'O(K)',
    factors: (_step, commands) => [commands, 6],
    factorsAtLimits: [1000, 6],
  },
  outsideLoop: ['read', 'blankDie'],
  cue,
};
