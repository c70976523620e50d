import type { Command, Exchange } from '../../../../../common/engine';

export const copying = {
  title: 'Rolling a die',
  summary:
    'A die rolls over a map by commands, copying numbers between its bottom and the cell it lands on. After each roll, print its top face.',
  rules: [
    'A die with 0 on every face stands on row x, column y. Both count from 0.',
    'Each command rolls it one cell: 1 east, 2 west, 3 north, 4 south. A command that would leave the map is ignored, and prints nothing.',
    'If the new cell is 0, it takes a copy of the bottom face. If not, its value moves to the bottom face and the cell becomes 0.',
    'After each roll, print the top face on a line of its own.',
  ],
  format: 'The first line has N, M, x, y and K. The next N lines have M cells each. The last line has the K commands.',
  output: 'One line for each roll: the number on top.',
  limits: '1 ≤ N, M ≤ 20 and 1 ≤ K ≤ 1,000. Cells are 0 to 9, and the start cell is 0.',
  source: 'Problem 14499 of Baekjoon Online Judge. Codetree has it in the same format.',
  steps: 'Commands',
  examples: {
    tour: 'Every rule in 12 commands',
    oneValue: 'Follow one value around the die',
    walls: 'Commands that hit a wall',
    offDiagonal: 'x is the row, y the column',
    secondLap: 'A second lap over changed cells',
  },
  beats: { start: 'Start', roll: 'Roll', wall: 'Wall', copy: 'Copy', print: 'Print' },
  linesPrinted: 'Lines',
  commandName: 'Command',
  commands: 'Commands, and what each printed',
  command: ({ step, direction }: Command) => `Command ${step}: ${direction}`,
  nextIs: ({ code, direction }: Command) => `The next command is ${code}, so the die goes ${direction}.`,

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
  print: (top: number, line: number) => `The top face is ${top}: that is line ${line} of the output.`,
};
