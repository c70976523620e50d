import type { Cycle, Die, MoveEvent } from '../../../../../common/engine';
import { comparison } from '../../../../../common/words/symbols';

export const scoring = {
  title: 'Rolling a die 2',
  summary:
    'A die rolls by itself, scores the group of equal cells it lands on, and turns by comparing its bottom with the cell. Print the total score of K moves.',
  rules: [
    'The die starts on the top-left cell, (1, 1), heading east, with 1 on top, 2 to the north and 3 to the east. Opposite faces add up to 7.',
    'Each move rolls it one cell ahead. If that cell is off the map, the heading reverses first.',
    'It scores B × C: B is the cell’s value, and C the number of cells of that value joined to it by edges, itself included.',
    'If the bottom face is greater than B, the heading turns clockwise; if less, anticlockwise; if equal, not at all. The die itself does not turn.',
  ],
  format: 'The first line has N, M and K. The next N lines have M cells each.',
  output: 'The total score of K moves.',
  limits: '2 ≤ N, M ≤ 20 and 1 ≤ K ≤ 1,000. Cells are 1 to 9.',
  source:
    'Problem 23288 of Baekjoon Online Judge. Codetree’s edition begins with “n K”, has an n × n map of 1 to 6, and starts with 2 to the south.',
  steps: 'Moves',
  examples: {
    tour: 'Every rule in 12 moves',
    threeTurns: 'Greater, less and equal',
    corners: 'Corners do not join a region',
    codetree: 'The Codetree edition',
    cycle: 'A cycle: 10¹⁵ moves',
  },
  beats: { start: 'Start', bounce: 'Bounce', roll: 'Roll', score: 'Score', turn: 'Turn' },
  total: 'Total',
  cycle: ({ start, length }: Cycle) => `From step ${start} on, the walk repeats every ${length} moves.`,
  toCycle: 'Go to the cycle',
  lap: (lap: number) => `Lap ${lap}`,

  start: (die: Die) => `The die starts on (1, 1), heading east, with ${die.top} on top and ${die.north} to the north.`,
  bounce: ({ before, travel, landed }: MoveEvent) =>
    `There is no cell to the ${before.heading}, so ${
      landed.heading === travel
        ? `the heading reverses to ${travel}`
        : `the die goes ${travel}, but its heading stays ${landed.heading}`
    }.`,
  roll: ({ travel, tumble, landed }: MoveEvent, place: string) =>
    tumble === travel
      ? `The die rolls ${travel} to ${place}, and ${landed.die.bottom} is now on the bottom.`
      : `The die moves ${travel} to ${place}, but its faces ${tumble ? `roll ${tumble}` : 'stay put'}: ${landed.die.bottom} is on the bottom.`,
  score: ({ cell, regionSize, score }: MoveEvent, total: string) =>
    `The region of ${cell}s has ${regionSize} ${regionSize === 1 ? 'cell' : 'cells'}: ${cell} × ${regionSize} = ${score} ${score === 1 ? 'point' : 'points'}, ${total} in all.`,
  turn: (event: MoveEvent) => {
    const { landed, compared, cell, turn, spin, after } = event;
    const outcome = turn === 'straight' ? `keep heading ${after.heading}` : `turn ${turn}, to head ${after.heading}`;
    const against = compared === cell ? 'cell' : 'score';
    return `Bottom ${landed.die.bottom} ${comparison(event)} ${against} ${compared}: ${outcome}${spin ? ', and the die turns too' : ''}.`;
  },
};
