import type { Cycle, Die, MoveEvent } from '../../engine';
import { comparison, number, TURN_ARROWS } from '../symbols';

export const scoring = {
  title: 'Rolling a die 2',
  rules: [
    'The die starts on the top-left cell, (1, 1), heading east, with 1 on top, 2 to the north and 3 to the east. Opposite faces add up to 7.',
    'Each move rolls it one cell ahead. If that cell is off the map, the heading reverses first.',
    'It scores B × C: B is the cell’s value, and C the number of cells of that value joined to it by edges, itself included.',
    'If the bottom face is greater than B, the heading turns clockwise; if less, anticlockwise; if equal, not at all. The die itself does not turn.',
    'Print the total score of K moves.',
  ],
  format: 'N M K\nN rows of M cells',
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
  position: 'Position',
  heading: 'Heading',
  total: 'Total',
  turns: { anticlockwise: '↺ Anticlockwise', straight: 'Straight on', clockwise: '↻ Clockwise' },
  compared: (event: MoveEvent) =>
    `bottom ${event.landed.die.bottom} ${comparison(event)} ${event.compared} ${TURN_ARROWS[event.turn]}`.trim(),
  cycle: ({ start, length }: Cycle) => `From step ${number(start)} on, the walk repeats every ${number(length)} moves.`,
  toCycle: 'Go to the cycle',
  lap: (lap: number) => `Lap ${number(lap)}`,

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
    `The region of ${cell}s counts ${number(regionSize)}: ${cell} × ${number(regionSize)} = ${number(score)} points, ${total} in all.`,
  turn: (event: MoveEvent) => {
    const { landed, compared, cell, turn, spin, after } = event;
    const outcome = turn === 'straight' ? `keep heading ${after.heading}` : `turn ${turn}, to head ${after.heading}`;
    const against = compared === cell ? 'cell' : 'score';
    return `Bottom ${landed.die.bottom} ${comparison(event)} ${against} ${compared}: ${outcome}${spin ? ', and the die turns too' : ''}.`;
  },
  questions: {
    bottom: 'After the next roll, what is on the bottom of the die?',
    region: 'How many cells are in the region that the die lands on next?',
    turn: 'After the next roll, which way does the heading turn?',
  },

  mistakes: {
    'rolls-before-bounce': [
      'Rolls before bouncing',
      'At a wall the die moves the reversed way, but its faces roll the old way. Reverse first, then roll.',
    ],
    'bounce-forgotten': [
      'The bounce is forgotten',
      'At a wall the die goes back, but the reversed heading is not stored, so the next turn starts from the old one.',
    ],
    'turns-inverted': [
      'Turns the wrong way',
      'Clockwise and anticlockwise are swapped. A greater bottom turns east to south.',
    ],
    'mirrored-die': [
      'A mirrored die',
      'North and south start swapped, or their rolls are. The Codetree edition and 23288 use each other’s mirror image.',
    ],
    'region-start-twice': [
      'The first cell is counted twice',
      'The search never marks its first cell, so any region of two or more counts one extra.',
    ],
    'west-rolls-east': ['West rolls like east', 'The die moves west, but its faces roll east.'],
    'bottom-stays-6': [
      'The faces never roll',
      'The bottom stays 6 for the whole walk. Perhaps a copy of the die is rolled.',
    ],
    'spins-on-turn': [
      'The die turns with the heading',
      'Only the heading turns. The faces stay where they are until the next roll.',
    ],
    'compares-score': [
      'Compares with the score',
      'The bottom is compared with B × C. It must be compared with B, the cell’s value.',
    ],
  } satisfies Record<string, [string, string]>,
};
