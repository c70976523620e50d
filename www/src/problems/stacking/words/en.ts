import type { Die } from '../../../../../common/engine';

export const stacking = {
  title: 'Stacking dice',
  summary:
    'Stack the dice in order, so that faces which touch show the same number. Turn each die as you like, and print the largest sum that one side of the tower can show.',
  rules: [
    'Stack the dice in order. Each has 1 to 6 on faces A to F, where A–F, B–D and C–E are opposite. Opposite faces need not add up to 7.',
    'The first die may stand any way up. Each later die’s bottom must equal the top of the die beneath it.',
    'Each die may be turned about the vertical axis.',
  ],
  format: 'The first line has N. The next N lines have one die each, lowest first, as faces A B C D E F.',
  output: 'The largest sum that one side of the tower can show.',
  limits: '1 ≤ N ≤ 10,000.',
  source: 'Problem 2116 of Baekjoon Online Judge.',
  steps: 'Dice',
  examples: {
    tour: 'Six dice, six towers',
    onlyFour: 'When the best side is 4',
    sixBelow: 'The winner starts on 6',
    comeback: 'The early leader loses',
    oneDie: 'A single die',
  },
  beats: { start: 'Start', arrive: 'Arrive', tip: 'Tip', face: 'Face', add: 'Add' },
  die: 'Die',
  faceName: 'Face',
  level: 'Placed',
  pairs: 'Opposite faces',
  bestSide: 'Side',
  sum: 'Sum',
  towers: 'The six towers, by first bottom',
  tower: (bottom: number) => `Start ${bottom}`,
  best: 'best',
  front: 'Front',

  start: (bottom: number) =>
    `The first bottom decides a whole tower. No die is placed yet; this tower will start on ${bottom}.`,
  untried: (bottom: number) => `This program never tries ${bottom} as the first bottom.`,
  arrive: (index: string, faces: string) => `Die ${index} arrives, with ${faces} on faces A to F.`,
  tip: ({ bottom, top }: Die, first: boolean) =>
    `${first ? `The tower starts with ${bottom} underneath` : `The die goes on with ${bottom} underneath`}, which puts ${top} on top.`,
  face: ({ north, south, east, west }: Die) =>
    `Its sides are ${[north, south, east, west].sort().join(', ')}, and the highest, ${south}, faces the front.`,
  add: (counted: number, sum: string) => `It adds ${counted}, and the front of the tower sums to ${sum}.`,
};
