import type { StepOf } from '../../descriptor';
import { DieAsArray, RollRing } from '../../solving/figures';
import { programsOf } from '../../solving/passages';
import type { Solution } from '../../solving/solution';
import { ROLLING } from '../../solving/words';
import { forCodetree } from './codetree';
import { cue, search } from './cues';
import { Queue, Steering } from './figures';
import java from './Main.java?raw';
import cpp from './main.cpp?raw';
import python from './scoring.py?raw';
import { WORDS } from './words';

const ORIGINAL = { python, java, cpp };

export const solution: Solution<StepOf<'scoring'>> = {
  programs: (edition) => programsOf(edition === 'codetree' ? forCodetree(ORIGINAL) : ORIGINAL),
  editionNote: (edition, language) => (edition === 'codetree' ? WORDS[language].codetree : undefined),
  words: WORDS,
  ideas: (language) => [
    { ...WORDS[language].array, Figure: DieAsArray, shownBy: 'roll' },
    { ...ROLLING[language].ring, Figure: RollRing, shownBy: 'roll', leadsToBuild: true },
    { ...WORDS[language].steer, Figure: Steering, shownBy: 'ifGreater' },
    { ...WORDS[language].region, Figure: Queue, shownBy: 'beginSearch', isSearch: true },
  ],
  cost: {
    order: 'O(KNM)',
    factors: ({ map }, moves) => [moves, map.rows, map.columns],
    factorsAtLimits: [1000, 20, 20],
  },
  outsideLoop: ['read', 'start', 'print'],
  cue,
  search,
};
