import type { Command, Exchange } from '../../engine';

import { number } from '../symbols';

export const copying = {
  title: 'Rolling a die',
  rules: [
    'A die with 0 on every face stands on row x, column y. Both count from 0.',
    'Each command rolls it one cell: 1 east, 2 west, 3 north, 4 south. A command that would leave the map is ignored, and prints nothing.',
    'If the new cell is 0, it takes a copy of the bottom face. If not, its value moves to the bottom face and the cell becomes 0.',
    'After each roll, print the top face on a line of its own.',
  ],
  format: 'N M x y K\nN rows of M cells\nK commands',
  source: 'Problem 14499 of Baekjoon Online Judge. Codetree has it in the same format.',
  steps: 'Commands',
  examples: {
    tour: 'Every rule in 14 commands',
    oneValue: 'Follow one value around the die',
    walls: 'Commands that hit a wall',
    offDiagonal: 'x is the row, y the column',
    secondLap: 'A second lap over changed cells',
  },
  position: 'Position (x, y)',
  linesPrinted: 'Lines printed',
  commands: 'Commands, and what each printed',
  command: ({ step, direction }: Command) => `Command ${step}: ${direction}`,
  printed: (value: number) => `print ${value}`,

  start: (place: string) => `The die starts on ${place}, with 0 on every face.`,
  roll: ({ code, direction }: Command, place: string, rolls: boolean) =>
    rolls
      ? `The command is ${code}, so the die rolls ${direction} to ${place}.`
      : `The command is ${code}, so the die moves ${direction} to ${place}, but its faces stay put.`,
  blocked: ({ code, direction }: Command, effect: 'none' | 'rolls' | 'leaves', place: string) =>
    `The command is ${code}, and ${direction} leads off the map, ${
      {
        none: 'so the die stays as it is.',
        rolls: 'but the faces roll anyway.',
        leaves: `and the die goes to ${place}.`,
      }[effect]
    }`,
  exchange: ({ transfer, cellBefore, cell, bottom }: Exchange, bottomBefore: number) => {
    if (!transfer) return `The cell is ${cellBefore}, and nothing is copied to it.`;
    if (transfer === 'toBottom') {
      return `The cell’s ${cellBefore} goes to the bottom face, and the cell ${cell === cellBefore ? 'stays' : 'becomes'} ${cell}.`;
    }
    const cleared = bottom === bottomBefore ? '' : `, and the bottom becomes ${bottom}`;
    return `The cell is 0, so it takes a copy of the bottom face, ${bottomBefore}${cleared}.`;
  },
  print: (top: number, line: number) => `The top face is ${top}: that is line ${number(line)} of the output.`,
  question: ({ code, direction }: Command, about: 'top' | 'bottom' | 'cell') =>
    `The next command is ${code}: ${direction}. When it is done, what is ${
      { top: 'on top of the die', bottom: 'on the bottom of the die', cell: 'in the cell under the die' }[about]
    }?`,

  mistakes: {
    'xy-swapped': [
      'x and y swapped',
      'The die starts on row y, column x. Here x is the row. Every published sample hides this.',
    ],
    'north-south-codes': [
      '3 and 4 swapped',
      'The program takes 3 as south and 4 as north. The order is east, west, north, south.',
    ],
    'cell-not-cleared': [
      'The cell is not cleared',
      'A cell’s value is copied to the bottom, but the cell keeps it. It must become 0.',
    ],
    'no-copy-to-cell': [
      'No copy to a 0 cell',
      'A 0 cell stays 0. It must take a copy of the bottom face. Every published sample hides this.',
    ],
    'face-cleared': [
      'The bottom is cleared',
      'After the bottom is copied to a 0 cell, it is set to 0. Only cells are ever cleared.',
    ],
    'bottom-always-overwritten': [
      'The bottom always takes the cell',
      'The bottom takes the cell’s value even when that is 0, and the map never changes.',
    ],
    'prints-when-blocked': [
      'Prints at a wall',
      'The top is printed for an ignored command too. An ignored command prints nothing.',
    ],
    'rolls-when-blocked': ['Rolls at a wall', 'The faces roll before the wall is checked. Check first, then roll.'],
    'leaves-map': ['Leaves the map', 'The position is updated before the wall is checked, and is never put back.'],
    slides: ['Slides without rolling', 'The die moves, but its faces never change places.'],
  } satisfies Record<string, [string, string]>,
};
