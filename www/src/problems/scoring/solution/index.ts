import type { StepOf } from '../../descriptor';
import { DieAsArray, RollRing } from '../../solving/figures';
import { programsOf } from '../../solving/passages';
import { ROLL } from '../../solving/rolling';
import type { Solution } from '../../solving/solution';
import { forCodetree } from './codetree';
import { cue, LINES, search } from './cues';
import { Queue, Steering } from './figures';
import java from './Main.java?raw';
import cpp from './main.cpp?raw';
import python from './scoring.py?raw';

const ORIGINAL = programsOf({ python, java, cpp });

export const solution: Solution<StepOf<'scoring'>> = {
  programs: (edition) => (edition === 'codetree' ? forCodetree(ORIGINAL) : ORIGINAL),
  editionNote: (edition, words) => (edition === 'codetree' ? words.scoring.codetree : undefined),
  lead: (words) => words.scoring.lead,
  ideas: ({ scoring, ring }) => [
    { ...scoring.array, Figure: DieAsArray, shownBy: LINES.roll },
    { ...ring, Figure: RollRing, shownBy: LINES.roll },
    { ...scoring.steer, Figure: Steering, shownBy: LINES.ifGreater },
    { ...scoring.region, Figure: Queue, shownBy: LINES.beginSearch, isSearch: true },
  ],
  cost: {
    order: 'O(KNM)',
    text: (words) => words.scoring.cost,
    factors: ({ map }, moves) => [moves, map.rows, map.columns],
    factorsAtLimits: [1000, 20, 20],
  },

  passages: [...Object.values(LINES), ...Object.values(ROLL)],
  outsideLoop: [LINES.read, LINES.start, LINES.print],
  cue,
  search,
};
