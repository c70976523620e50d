import type { ProblemPage } from '../page';
import { SCORING_EXAMPLES } from './examples';
import { WORDS } from './solution/words';
import { scoring } from './words/ko';

export const page: ProblemPage = {
  id: '23288',
  statement: scoring,
  solution: WORDS.ko,
  die: { input: SCORING_EXAMPLES.tour, step: 2, hasPips: true },
};
