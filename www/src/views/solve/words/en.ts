import type { Die, Exchange } from '../../../../../common/engine';
import { number } from '../../../../../common/words/symbols';

export const solve = {
  parts: 'The idea and the code',
  idea: 'Idea',
  watch: 'Show me',
  showCode: 'Show the code',
  tryIt: 'Try it yourself',
  tryFirst:
    'That is the whole idea. Write it yourself before you read the code: the lines that read the input are ready.',
  ownCodeKept: 'That is the whole idea. Your own code is waiting in My code, as you left it.',

  costTitle: 'Is it fast enough?',
  thisInput: 'This input',
  atLimits: 'At the limits',
  inASecond: 'Python, in a second',
  roughly: (count: number) => `roughly ${number(count)}`,

  code: (language: string) =>
    `The solution in ${language}. Up and Down choose a line, and Enter goes to where it next runs.`,
  line: (line: number, text: string) => `Line ${line}: ${text}`,
  variables: 'Values after the lit lines',
  pickALine: 'Pick a line to go to where it next runs.',
  neverRuns: 'That never happens on this input.',
  notSoon: (steps: number) => `That does not happen in the next ${number(steps)} steps.`,
  beyondLimits:
    'This input is past the problem’s limits. The code is written for those, and may be too slow or wrong here.',
  stepThrough: 'Search cell by cell',
  byRule: { back: 'Previous rule', forward: 'Next rule' },
  byCell: { back: 'Back one cell', forward: 'Forward one cell' },
  nextCell: 'Next cell',
  endSearch: 'Finish the search',

  ring: {
    title: 'A roll moves four faces',
    text: 'Two faces lie on the axis of a roll and stay put. The other four each move one place round a ring. Build the new array from the old one, so that no value is overwritten before it is read.',
  },
  stay: (faces: string[]) => `${faces.join(' and ').toLowerCase()} stay put.`,

  copying: {
    lead: 'There is no trick to find: do what each command says. The work is in holding a die that rolls.',
    array: {
      title: 'Hold the die in an array',
      text: 'Give each slot a direction, and let the values move between slots. Then `dice[0]` is always the top and `dice[5]` always the bottom, however the die has rolled.',
    },
    steer: {
      title: 'Look before you move',
      text: 'A command indexes two arrays, `DX` for the row and `DY` for the column. Work out the next cell first. If it is off the map, skip the whole command: no roll and no output.',
    },
    copy: {
      title: 'Copy one way, then print',
      text: 'The cell decides which way the number goes. Only a cell is ever cleared; the bottom keeps what it gives. Then print the top.',
    },
    cost: 'A command rewrites six faces at most, whatever the size of the map.',
    onMap: 'on the map, so roll.',
    offMap: 'off the map, so skip.',
    isZero: 'The cell is 0',
    isNotZero: 'Otherwise',
    copied: ({ cellBefore, cell, bottom }: Exchange, bottomBefore: number) =>
      `Cell ${cellBefore} → ${cell}, bottom ${bottomBefore} → ${bottom}`,
    notCopied: 'One of the two runs after each roll.',
  },

  scoring: {
    lead: 'Play the K moves one by one. Each is three small jobs: roll, count a region, and turn.',
    array: {
      title: 'Hold the die in an array',
      text: 'Give each slot a direction, and let the values move between slots. Then `dice[5]` is always the bottom, however the die has rolled.',
    },
    steer: {
      title: 'Steer by adding',
      text: 'List the directions clockwise in `DX` (the row) and `DY` (the column), and every turn is an addition. Rows and columns count from 1, as in the statement.',
    },
    region: {
      title: 'Count the region with a queue',
      text: 'Search breadth first from the die’s cell. Take a cell from the queue, count it, and add its unvisited neighbours of the same value. Mark a cell as it joins, the first one too, or it is counted twice.',
    },
    cost: 'A move searches the whole map at worst. That fits, so there is no need to store the regions’ sizes.',
    codetree: 'For Codetree’s edition: “n K”, and 2 to the south.',
    atWall: 'Wall ahead: reverse',
    isGreater: 'Bottom > cell: clockwise',
    isLess: 'Bottom < cell: anticlockwise',
    counted: 'Counted',
    queue: 'Queue',
    notSearched: 'The search begins when the die lands.',
    tooLarge: 'This region is too large to step through.',
    searchBegins: (place: string) => `Mark ${place} as visited, and put it in the queue.`,
    visits: (place: string, joined: number) =>
      `Take ${place} and count it. ${['No neighbour joins', 'One neighbour joins'][joined] ?? `${joined} neighbours join`} the queue.`,
    searchEnds: (place: string, size: number) =>
      `Take ${place} and count it. The queue is empty, so C is ${number(size)}.`,
  },

  stacking: {
    lead: 'Each die can stand 24 ways, which looks like far too many towers. Only one choice matters.',
    opposite: {
      title: 'Look up the opposite face',
      text: 'A–F, B–D and C–E face each other, so one small array pairs their indices. The top is not 7 minus the bottom: find the bottom’s index, and look across.',
    },
    side: {
      title: 'Take the best side',
      text: 'Each die spins without disturbing the others, so its largest side can always face the front. That is 6, 5 or 4: the largest number on neither the top nor the bottom.',
    },
    chain: {
      title: 'One bottom decides the rest',
      text: 'A die’s bottom fixes its top, and that top is the next die’s bottom. After the first die there is nothing left to choose.',
    },
    towers: {
      title: 'So try all six towers',
      text: 'Build one tower for each first bottom, 1 to 6, and keep the largest sum. An early leader can still lose, so build each to the top.',
    },
    cost: 'Six towers of N dice, with six faces to look at on each. Use a loop: 10,000 dice are too deep for Python’s recursion.',
    notPlaced: 'The die has no bottom yet.',
    found: ({ bottom, top }: Die, index: number, opposite: number) =>
      `The bottom, ${bottom}, is die[${index}], so the top is die[${opposite}] = ${top}.`,
    without: ({ bottom, top, south }: Die) => `Without ${bottom} and ${top}, the largest is ${south}.`,
    chosen: (bottom: number) => `This tower starts with ${bottom} underneath.`,
    mustStandOn: (top: number) => `The next die would have to stand on ${top}.`,
  },
};
