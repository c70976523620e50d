import type { ProblemPage } from '../page';
import { COPYING_EXAMPLES } from './examples';
import { WORDS } from './solution/words';
import { copying } from './words/ko';

export const page: ProblemPage = {
  id: '14499',
  statement: copying,
  solution: WORDS.ko,
  die: { input: COPYING_EXAMPLES.tour, step: 9, hasPips: false },
};
