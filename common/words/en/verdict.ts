// What the judge finds, on the page and in the command. Backticks mark code.

import type { Direction, Problem } from '../../engine';
import type { BadIndex, Recursion } from '../../judge';
import { number } from '../symbols';
import { mistakes } from './mistakes';

const FACES = {
  top: 'the top face',
  bottom: 'the bottom face',
  north: 'the north face',
  south: 'the south face',
  east: 'the east face',
  west: 'the west face',
};

const LIST = new Intl.ListFormat('en-GB');
const when = (step: number) => (step === 0 ? 'at the start' : `after step ${number(step)}`);

export const verdict = {
  titles: { passed: 'Passed', wrong: 'Wrong answer', error: 'Runtime error', timeout: 'Did not finish' },
  compileError: 'Compile error',
  unfinished: 'Work in progress',
  undecided: 'No verdict',
  rightAmongOthers: 'Right answer, among other lines',
  rightHere: 'Right on this input',
  passedSome: (count: number) => `Passed the ${count} that could run`,
  covered: (tiny: number) =>
    `That covers a trap for each common mistake, every branch of the rules and the largest size.${tiny > 1 ? ` It also passed ${tiny} tiny random cases.` : ''} An online judge has other cases, and a tighter time limit.`,
  harmlessRead: 'It did no harm here. To be safe, test the index before you read.',
  refusedLines: (lines: { line: number; word: string }[]) =>
    `An online judge is likely to refuse ${lines.map(({ line, word }) => `\`${word}\` on line ${line}`).join(', ')}. Change that before you submit.`,
  slow: (seconds: number) => `The slowest case took ${seconds} s here, and the problem’s limit is 2 s.`,
  provesOneInput: 'That proves this one input, and no other.',
  rules: {
    move: 'Move',
    roll: 'Roll',
    copy: 'Copy',
    print: 'Print',
    turn: 'Turn',
    score: 'Score',
    opposite: 'Opposite faces',
    tower: 'One tower',
    side: 'Best side',
    best: 'Best of six',
  },
  ruleStates: { right: 'right', wrong: 'wrong', partly: 'right so far', unseen: 'not seen yet' },
  branches: {
    east: 'east',
    west: 'west',
    north: 'north',
    south: 'south',
    wall: 'a wall',
    toDie: 'the copy to the die',
    toCell: 'the copy to a cell',
    greater: 'A > B',
    equal: 'A = B',
    less: 'A < B',
    pairAF: 'A–F',
    pairBD: 'B–D',
    pairCE: 'C–E',
    side6: 'a side of 6',
    side5: 'a side of 5',
    side4: 'a side of 4',
  },
  partly: (rule: string, held: string[], notRun: string[]) =>
    `${rule}: ${LIST.format(held)} ${held.length > 1 ? 'hold' : 'holds'}; ${LIST.format(notRun)} ${notRun.length > 1 ? 'have' : 'has'} not run yet.`,
  writeNext: (rule: string) => `Next is “${rule}”, which was not seen in the program yet.`,
  writeRollAndCopy:
    'Next are “Roll” and “Copy”. A roll cannot be seen while every face is 0, so it is checked once numbers are copied.',
  tally: (passed: number, all: number) => `${passed} of ${all} cases passed`,
  skipped: (count: number) => `${count} not run`,
  caseNumber: (index: number, isShrunk: boolean) => `Case ${index}${isShrunk ? ', made smaller' : ''}`,
  input: 'Input',
  expected: 'Expected',
  got: 'Got',
  nothing: '(nothing)',
  moreLines: (count: number) => `… ${number(count)} more ${count === 1 ? 'line' : 'lines'}`,

  syntaxError: (line: number | undefined) => `The compiler cannot read ${line ? `line ${line}` : 'the program'}.`,
  crashed: (line: number | undefined) => `The program crashed${line ? ` on line ${line}` : ''}.`,
  crashedAfterAnswer: (line: number | undefined) =>
    `The program printed the right answer, but then ended with an error${line ? ` on line ${line}` : ''}.`,
  shapes: {
    oneDie: 'with a single die',
    oneCell: 'on a map of a single cell',
    oneRow: 'on maps of a single row',
    oneColumn: 'on maps of a single column',
    wide: 'on maps with more columns than rows',
    tall: 'on maps with more rows than columns',
    notSquare: 'on maps that are not square',
    large: 'on large inputs',
  },
  crashesOnly: (shape: string) => `Of the cases that ran, it crashed like this only ${shape}.`,
  deepRecursion: ({ limit, depth }: Recursion) =>
    `Python’s limit here is ${number(limit)} nested calls, and one call for each step or cell of this case makes ${number(depth)}. Raise it with \`sys.setrecursionlimit\`, or use a loop.`,
  endlessRecursion: ({ limit, depth }: Recursion) =>
    `The calls went ${number(limit)} deep, though one for each step or cell of this case makes only ${number(depth)}. Look at what should end the recursion.`,
  condition: (line: number, text = 'the condition', values = '', result?: boolean, isBeforeCall = false) =>
    `Line ${line}${isBeforeCall ? ', before the call' : ''}: ${text} was ${[values, result].filter((own) => own !== '' && own !== undefined).join(', ') || 'tested'}.`,
  keptFromRunning: (line: number, isSameLine: boolean) =>
    `So ${isSameLine ? 'the assignment on ' : ''}line ${line} did not run.`,
  endings: new Map([
    ['SIGSEGV', 'segmentation fault: an index out of range, or recursion too deep'],
    ['SIGFPE', 'a division by zero'],
    ['SIGABRT', 'aborted'],
  ]),
  exitStatus: (status: string) => `It ended with exit status ${status}. A judge takes any status but 0 as a crash.`,
  badIndex: ({ line, array, index, size, isWrite }: BadIndex) =>
    `Line ${line} ${isWrite ? 'writes' : 'reads'} \`${array}[${index}]\`, but the size of \`${array}\` is ${number(size)}.`,
  rightByLuck:
    'The output is right here by luck. With another compiler, the program may crash or print something else.',
  overflow: 'Stack overflow: on so small a case, the recursion never ends',
  missingReturn: (line: number) =>
    `The function on line ${line} ends without returning a value. Return one, or make it \`void\`.`,
  endless: 'The program was still running at the time limit. It is too slow, or a loop never ends.',
  endlessAfterAnswer: 'The program printed the right answer, but was still running at the time limit.',
  flooded: 'The program printed more than 1 MB, and was stopped. Take out any debug prints, and check again.',
  printedNothing: 'The program printed nothing.',
  neverRead: 'It never read its input. If the solution is in a function, call it.',
  ignoresInput: 'The program never reads standard input, so it does not see the case.',
  heldInput: (line: number) =>
    `Line ${line} holds an input in a string, and the program never reads standard input. Read the case from there.`,
  problemName: (problem: Problem) => (problem === 'codetree' ? 'the Codetree edition of 23288' : `problem ${problem}`),
  solvesOther: (name: string) => `This program gives the answers of ${name}.`,
  runsOnOther: (name: string) => `This program crashes on the inputs here, but runs on those of ${name}.`,
  onlyPrints: 'The answer is right. Only the other lines, such as debug prints, have to go.',
  printsUncounted: '(Debug prints are not counted.)',
  noAnswer: (expected: string) => `No printed line is an answer. There should be one with just \`${expected}\` on it.`,
  onlyLineEnds: 'The numbers are right, but the line ends are missing. Print each on a line of its own.',
  noLineEnds: 'The line ends are missing: print each number on a line of its own.',
  wrongNumber: (place: number, expected = '', found = '') =>
    `Also, number ${number(place)} is \`${found}\`, but should be \`${expected}\`.`,
  buried: (count: number) =>
    `On ${count} of the cases there were too many prints to find the answer. Check again without them.`,
  hostLimits: {
    stack: 'the recursion is too deep for it',
    memory: 'it has too little memory',
    library: 'its C++ lacks a header or function that only GCC has',
    unknown: 'very deep recursion or a need for much memory can do that',
    exceptions: 'its C++ has no exceptions',
  },
  beyondHost: (count: number, why: string) =>
    `The browser could not run ${count} of the cases: ${why}. The limit is the browser’s, not your program’s.`,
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
    heading: 'the heading',
    cell: 'a cell of the map',
    score: 'a step’s score',
    total: 'the total',
  },
  indexOf: (face: string) => `the index of ${face}`,
  heading: (value: string, way: Direction) => `${value} (${way})`,
  onMap: (value: string, onMap: number, isRow: boolean) => `${value} (${isRow ? 'row' : 'column'} ${onMap} of the map)`,
  inTower: (bottom: number) => `The tower that starts on ${bottom} goes wrong.`,
  wrongValue: (step: number, variable: string, found: string, observed: string, expected: string) =>
    `Taking ${variable} as ${observed}, it is ${found} ${when(step)}, but should be ${expected}.`,
  writtenBy: (line: number) => `Line ${line} wrote it.`,
  startOrRolls:
    'Two faults fit alike: the die starts with its sides in the wrong places, or the rolls are given to the wrong directions.',
  unchanged: 'This step should have changed it.',
  stoppedIn: (step: number) =>
    step === 0 ? 'It got no further than the start.' : `It did not finish step ${number(step)}.`,
  untried: (bottom: number) => `The program never tries ${bottom} as the first bottom.`,
  wrongOutput: (step: number) => `What the program prints goes wrong at step ${number(step)}.`,
  wrongAtEnd: 'The values that were read are right up to the last step, so look at how the answer is made from them.',
  alreadyWrong: (steps: number) =>
    `The output is already wrong after ${number(steps)} ${steps === 1 ? 'step' : 'steps'}. The cause may lie earlier.`,
  noLine: {
    unparsed: 'There is no line, because our tracer cannot read some of this program’s syntax.',
    uncompiled: 'There is no line, because our traced copy of the program does not compile.',
    differs:
      'There is no line, because our traced copy prints something else. A variable that is read before it has a value can do that.',
    untraceable: 'There is no line, because only Python, Java and C++ files are traced.',
    unreadable: 'There is no line, because our own trace could not be read.',
    unmatched: 'There is no line, because none of the variables was recognised.',
  },
  roles: {
    position: 'the position',
    die: 'the die',
    heading: 'the heading',
    map: 'the map',
    score: 'the score',
    total: 'the total',
    top: FACES.top,
    bottom: FACES.bottom,
  },
  match: (variables: string, role: string) => `${variables} as ${role}`,
  compared: (matches: string[]) => `This rests on reading ${LIST.format(matches)}.`,

  mistakes: mistakes.known,
  mistakesFrom: {
    states: (count: number): string =>
      count === 1 ? 'Its values show this common mistake:' : 'Its values fit each of these common mistakes:',
    outputs: (count: number) =>
      `On every case, it prints what ${count === 1 ? 'this common mistake' : 'these common mistakes'} would:`,
    oneOutput: (count: number): string =>
      count === 1
        ? 'A guess, since one output can match by chance. This common mistake prints the same:'
        : 'Guesses, since one output can match by chance. These common mistakes print the same:',
  },
};

export type VerdictWords = typeof verdict;
