import type { ProblemPage } from '../page';
import { SCORING_EXAMPLES } from '../scoring/examples';
import { WORDS } from './solution/words';
import { stacking } from './words/ko';

export const page: ProblemPage = {
  id: '2116',
  statement: stacking,
  solution: WORDS.ko,
  die: { input: SCORING_EXAMPLES.tour, step: 3, hasPips: true },
};
