import type { Fault, Field, Hint, Notice, Part, Place } from '../../../../../common/engine';
import { number } from '../../../../../common/words/symbols';

type Limit = Extract<Notice, { kind: 'beyondOriginal' }>;

const FIELDS: Record<Field, string> = {
  rows: 'the number of rows N',
  columns: 'the number of columns M',
  side: 'the map’s side n',
  startRow: 'the start row x',
  startColumn: 'the start column y',
  startCell: 'the start cell',
  cell: 'a cell',
  commands: 'the number of commands K',
  command: 'a command',
  moves: 'the number of moves K',
  dice: 'the number of dice N',
  face: 'a face',
};
const PARTS: Record<Part, string> = { row: 'rows', die: 'dice', commands: 'commands' };

const range = (min: number, max: number) => (min === max ? number(min) : `from ${number(min)} to ${number(max)}`);

export const reader = {
  place: ({ line, column }: Place) => `Line ${number(line)}, column ${number(column)}`,
  fault(fault: Fault, found: string): string {
    switch (fault.kind) {
      case 'empty':
        return 'There are no numbers to read yet. Paste an input, or pick an example.';
      case 'tooLarge':
        return `The input is larger than the limit of ${fault.limit / 2 ** 20} MiB.`;
      case 'unknownProblem':
        return `The first line should have 5 numbers (14499), 3 (23288), 2 (Codetree) or 1 (2116), but has ${number(fault.found)}.`;
      case 'ambiguous':
        return `These numbers fit more than one problem (${fault.problems.join(', ')}). Put a line break after the first line.`;
      case 'notANumber':
        return `Expected a whole number, but found “${found}”.`;
      case 'count': {
        const what =
          fault.part === 'commands' ? 'commands' : `numbers ${fault.part === 'row' ? 'in this row' : 'for this die'}`;
        return `Expected ${number(fault.expected)} ${what}, but found ${number(fault.found)}.`;
      }
      case 'missing':
        return `Expected ${number(fault.expected)} ${PARTS[fault.part]}, but the data ends here, after ${number(fault.found)}.`;
      case 'extra':
        return `The first line announces ${number(fault.expected)} ${PARTS[fault.part]}, but there are more. If this is an output, write “output:” above it.`;
      case 'outOfRange':
        return `Expected ${FIELDS[fault.field]} to be ${range(fault.min, fault.max)}, but found ${found}.`;
      case 'repeatedFace':
        return `A die has each of 1 to 6 once, but this one has ${found} twice.`;
      case 'noSuchCase':
        return `The link asks for a later case than the ${fault.cases} in this input.`;
      case 'noCase':
        return `No case was found in lines 1 to ${number(fault.lines)}. Paste the input’s own lines of numbers.`;
      case 'unclearFirstLine':
        return 'It is not clear whether this line begins the input. Write the first line as plain numbers, or remove this one.';
    }
  },
  hints: {
    swappedStart: 'Are x and y swapped? x is the row and y the column.',
    swappedSize: 'Are N and M swapped? N counts rows and M columns.',
    countsFromOne: 'x and y count from 0, not from 1.',
    letterForDigit: 'A letter stands where a digit should, such as O for 0 or l for 1.',
    negative: 'No number here can be negative.',
    decimal: 'Decimals are not allowed.',
    thousands: 'Write a large number without commas, and put a space between two numbers.',
    unspaced: 'Put spaces between the numbers.',
  } satisfies Record<Hint, string>,
  unsaved: 'A reload will lose this input. Save it to a file from Share.',
  beyondOriginal: (limits: Limit[]) =>
    `Past the original limit: there, ${limits.map(({ field, min, max }) => `${FIELDS[field]} is ${range(min, max)}`).join(', ')}.`,
  notice(notice: Exclude<Notice, Limit>): string {
    switch (notice.kind) {
      case 'severalCases':
        return `This text holds ${notice.count} cases.`;
      case 'output':
        return `The output from line ${number(notice.line)} on ${notice.matches ? 'matches' : 'differs from'} the answer.`;
      case 'unread':
        return `The numbers on line ${number(notice.line)} are neither a whole case nor a whole output, and were not used.`;
      case 'countedDice':
        return `The first line, N, is missing. The lines were read as dice for 2116, with N = ${number(notice.count)}.`;
      case 'lineNumbers':
        return 'The first number of each line was taken as a line number, and left out.';
      case 'wordedFirstLine':
        return `The numbers among the words on line ${number(notice.line)} were read, in order, as the first line of ${notice.problem}.`;
    }
  },
  showPlace: 'Show me',
  titles: (lines: string) => `Skipped as titles: line ${lines}`,
  pickCase: 'Case',
  caseName: (index: number, line: number, problem: string) => `Case ${index}: line ${number(line)}, ${problem}`,
  unreadableFile: 'The file could not be read.',
  notText: 'That file is not text: it may be a picture or a spreadsheet. Copy the numbers out of it, and paste them.',
  links: {
    unreachable: 'This link needs a part of the site that could not be loaded. Check the network, then reload.',
    cut: 'This link is cut short. Chats often do that; ask for the whole link, or for the input as a file.',
    omitted:
      'The input is not in this address, and this browser has not kept it. It was too long for a link, or held no case. Open or paste it again, or ask for it as a file.',
    damagedLesson: 'This lesson is damaged, and cannot be opened. Ask for it again.',
    longLesson: 'This lesson is past the limit of 50 stops and 500,000 characters.',
    damaged: 'This link is damaged, and cannot be opened. Ask for it again.',
    oversized: 'This link holds an input larger than the limits allow (32 MiB once unpacked).',
    newer: 'This link was made by a newer version of the playground. Reload to update, then open it again.',
  },
  leaveLink: 'Back to my input',
};
