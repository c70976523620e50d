// What the judge finds, on the page and in the command. Backticks mark code.
import type { Direction } from '../../engine';
import { number } from '../symbols';

const FACES = {
  top: 'the top face',
  bottom: 'the bottom face',
  north: 'the north face',
  south: 'the south face',
  east: 'the east face',
  west: 'the west face',
};

const when = (step: number) => (step === 0 ? 'At the start' : `After step ${number(step)}`);

export const verdict = {
  titles: { passed: 'Passed', wrong: 'Wrong answer', error: 'Error', timeout: 'Did not finish', skipped: 'Skipped' },
  tally: (passed: number, all: number) => `${passed} of ${all} cases passed`,
  skipped: (count: number) => `${count} skipped`,
  caseNumber: (index: number, isShrunk: boolean) => `Case ${index}${isShrunk ? ', made smaller' : ''}`,
  input: 'Input',
  expected: 'Expected',
  got: 'Got',
  nothing: '(nothing)',
  moreLines: (count: number) => `… ${number(count)} more ${count === 1 ? 'line' : 'lines'}`,

  syntaxError: (line: number | undefined) => `Python cannot read ${line ? `line ${line}` : 'the program'}.`,
  crashed: (line: number | undefined) => `The program crashed${line ? ` on line ${line}` : ''}.`,
  endless: 'The program was still running at the time limit. Look for a loop that never ends.',
  flooded: 'The program printed more than 1 MB, and was stopped. Look for a print in a loop that never ends.',
  printedNothing: 'The program printed nothing.',
  neverRead: 'The program never read its input. If the solution is in a function, call it.',
  onlyPrints: 'The answer is right. Only the debug prints have to go.',
  printsUncounted: '(Debug prints are not counted.)',
  beyondHost: (count: number) =>
    `The browser’s Python could not run ${count} of the cases. Deep recursion, as under \`lru_cache\`, does that. The limit is the browser’s, not your program’s.`,
  fileLines: (lines: number[]) =>
    `Line ${lines.join(', ')} opens a file. That works here, but remove it before you submit.`,

  blankLine: (line: number) =>
    line === 1 ? 'Your output begins with a blank line.' : `Line ${number(line)} of your output is blank.`,
  leadingSpace: (line: number) => `Line ${number(line)} of your output begins with a space.`,
  endsEarly: (line: number, expected: string) =>
    `Your output ends before line ${number(line)}, which should be \`${expected}\`.`,
  extraLine: (line: number, found: string) => `Line ${number(line)} of your output, \`${found}\`, is one too many.`,
  wrongLine: (line: number, expected: string, found: string) =>
    `Line ${number(line)} of your output is \`${found}\`, but should be \`${expected}\`.`,

  observed: {
    ...FACES,
    row: 'the die’s row',
    column: 'the die’s column',
    heading: 'the right heading',
    cell: 'that cell',
    region: 'the region’s size',
    score: 'this step’s score',
    total: 'the right total',
  },
  printedNumber: (place: string) => `printed number #${place}`,
  heading: (value: string, way: Direction) => `${value} (${way})`,
  inTower: (bottom: number) => `The tower that starts on ${bottom} goes wrong.`,
  wrongValue: (step: number, variable: string, found: string, observed: string, expected: string) =>
    `${when(step)} your ${variable} is ${found}, but ${observed} is ${expected}.`,
  writtenBy: (line: number) => `Line ${line} wrote it.`,
  leftBy: (line: number) => `This step should have changed it; line ${line} wrote it earlier.`,
  printedOn: (line: number) => `It is on line ${number(line)} of your prints.`,
  stoppedIn: (step: number) =>
    step === 0 ? 'It got no further than the start.' : `It did not finish step ${number(step)}.`,
  untried: (bottom: number) => `The program never tries ${bottom} as the first bottom.`,
  wrongOutput: (step: number) => `The output first goes wrong at step ${number(step)}. The cause may lie earlier.`,
  roles: {
    position: 'the position',
    die: 'the die',
    heading: 'the heading',
    map: 'the map',
    cell: 'the cell',
    region: 'the region’s size',
    score: 'the score',
    total: 'the total',
    top: FACES.top,
    bottom: FACES.bottom,
  },
  match: (variables: string, role: string) => `\`${variables}\` is ${role}`,

  matchedAll: (count: number): string =>
    count === 1
      ? 'On every case, it behaves as this common mistake:'
      : 'On every case, it behaves as each of these common mistakes:',
  unlisted: 'It is none of the common mistakes.',
};

export type VerdictWords = typeof verdict;
