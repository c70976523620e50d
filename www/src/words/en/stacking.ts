import type { Die } from '../../engine';

export const stacking = {
  title: 'Stacking dice',
  rules: [
    'Stack the dice in order. Each has 1 to 6 on faces A to F, where A–F, B–D and C–E are opposite. Opposite faces need not add up to 7.',
    'The first die may stand any way up. Each later die’s bottom must equal the top of the die beneath it.',
    'Each die may be turned about the vertical axis.',
    'Print the largest sum that one side of the tower can show.',
  ],
  format: 'N\nN lines of A B C D E F',
  source: 'Problem 2116 of Baekjoon Online Judge.',
  steps: 'Dice',
  examples: {
    tour: 'Six dice, six towers',
    onlyFour: 'When the best side is 4',
    sixBelow: 'The winner starts on 6',
    comeback: 'The early leader loses',
    oneDie: 'A single die',
  },
  firstBottom: 'First bottom',
  sum: 'Sum',
  towers: 'The six towers, by first bottom',
  tower: (bottom: number) => `Bottom ${bottom}`,
  best: 'best',
  front: 'Front',

  start: (bottom: number) => `The first bottom decides a whole tower. This one starts with ${bottom} underneath.`,
  untried: (bottom: number) => `This program never tries ${bottom} as the first bottom.`,
  arrive: (index: string, faces: string) => `Die ${index} arrives, with ${faces} on faces A to F.`,
  tip: ({ bottom, top }: Die, first: boolean) =>
    `${first ? `The tower starts with ${bottom} underneath` : `The die goes on with ${bottom} underneath`}, which puts ${top} on top.`,
  face: ({ north, south, east, west }: Die) =>
    `Its sides are ${[north, south, east, west].sort().join(', ')}, and the highest, ${south}, faces the front.`,
  add: (counted: number, sum: string) => `It adds ${counted}, and the front of the tower sums to ${sum}.`,
  question: (about: 'top' | 'side', bottom: number, first: boolean) =>
    `${first ? `This die starts the tower, with ${bottom} underneath.` : `This die goes on a tower with ${bottom} on top.`} ${
      about === 'top' ? 'What will its own top be?' : 'What is the highest side it can show?'
    }`,

  mistakes: {
    'side-never-4': [
      'The side is never 4',
      'With 5 and 6 on top and bottom, the program counts 5. The best side is then 4. The published sample hides this.',
    ],
    'skips-bottom-6': ['Never starts on 6', 'The loop over first bottoms stops at 5. The published sample hides this.'],
    'first-three-starts': [
      'Only three starts',
      'Only A, B and C are tried as the first bottom. A die upside down makes a different tower.',
    ],
    'opposites-sum-7': [
      'Opposites add up to 7',
      'The top is taken as 7 minus the bottom. These dice are not ordinary ones.',
    ],
    'pairs-reversed': [
      'Pairs A–F, B–E, C–D',
      'The opposite of face i is taken as 5 − i. The pairs are A–F, B–D and C–E.',
    ],
    'pairs-plus-3': [
      'Pairs A–D, B–E, C–F',
      'The opposite of face i is taken as i + 3. The pairs are A–F, B–D and C–E.',
    ],
    'same-bottom': [
      'The same bottom throughout',
      'Every die gets the first die’s bottom. It must get the top of the die beneath.',
    ],
  } satisfies Record<string, [string, string]>,
};
