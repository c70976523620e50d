// Backticks mark code.

import { verdict } from '../../../../../common/words/en/verdict';
import { number } from '../../../../../common/words/symbols';

const ROLL =
  'Keep the six faces by where they point. Rolling east moves top → east → bottom → west → top, and leaves north and south alone. The other three ways follow. Read all four old values before you write any.';

export const myCode = {
  verdict,

  code: 'My code',
  codePlaceholder: 'Paste your program here, or drop its file.\nPython, Java or C++, finished or not.',
  keys: 'Tab indents. Esc leaves the editor.',
  bringBack: 'Bring back the earlier code',
  unsaved: 'This browser is not keeping your code. Copy it before you leave.',
  fromNothing: 'Start from nothing',
  fromNothingAbout: 'The input is read for you. Add one rule at a time.',
  firstTime: 'First time here?',
  seeABugAbout: 'We check a short program of ours with one fault.',
  seeABug: 'See a bug caught',
  nowYours: 'Now try your own',

  check: 'Check my code',
  runsIn: { python: 'Python runs in this page.', cpp: 'C++ runs in this page.', java: 'Java runs in your IDE.' },
  firstDownload: (megabytes: number) => `The first check downloads ${megabytes} MB.`,
  notInOneFile: 'The one-file edition checks Java only. For Python and C++, use the website or the command.',
  runOnInput: 'Run on this input',
  stop: 'Stop',
  stopped: 'Stopped.',
  loading: { python: 'Loading Python…', cpp: 'Loading the C++ compiler…' },
  starting: { python: 'Starting Python…', cpp: 'Compiling…' },
  staysHere: 'Your code stays in this browser.',
  licence: { python: 'Python runs on Pyodide (licence)', cpp: 'C++ is compiled by clang (licence)' },
  loadFailed: {
    python: 'Python could not be loaded. It needs the network the first time. Check again, or use the command.',
    cpp: 'The C++ compiler could not be loaded. It needs the network the first time. Check again, or use the command.',
  },
  phases: {
    running: 'Running the cases…',
    shrinking: 'A case failed. Making it smaller…',
    locating: 'A case failed. Looking for the cause…',
  },

  rules: 'The rules',
  old: 'Earlier code',
  fromCommand: 'From the command',
  fromOutput: 'Pasted output',
  unreadableLink: 'The finding in this link cannot be read. It may be from a newer command: reload, and try again.',
  showCase: 'Show this case',
  toStep: (step: number) => `Go to step ${number(step)}`,
  checkAs: (problem: string) => `Check it as ${problem}`,
  nextProblem: (name: string) => `Next problem: ${name}`,

  hints: ['watch the rule', 'the idea', 'the lines'],
  hint: (place: number, count: number, name: string) => `Hint ${place} of ${count}: ${name}`,
  onStage: (rule: string) => `The stage acts out “${rule}”.`,
  playAgain: 'Play it again',
  inSolution: 'Our solution does it like this:',
  ideas: {
    copying: {
      move: '`x` is the row and `y` the column. 1 is east (column + 1), 2 west, 3 north (row − 1) and 4 south. Work out the next cell first. If it is off the map, skip the whole command: nothing moves, rolls or prints.',
      roll: ROLL,
      copy: 'Look at the cell after the roll. A 0 cell takes a copy of the bottom face. Any other gives its value to the bottom face, and only then becomes 0.',
      print:
        'Print the top face once for each command that moved the die, on a line of its own. An ignored command prints nothing.',
    },
    scoring: {
      move: 'The die starts on the top-left cell, heading east. If the cell ahead is off the map, reverse the heading and keep it so. Then move one cell.',
      roll: ROLL,
      turn: 'Compare the bottom face with the cell’s own value. Greater turns clockwise, less anticlockwise, and equal goes straight on. Number the headings east, south, west, north, and clockwise is + 1. The faces do not move.',
      score:
        'Count the cells that can be reached over edges through the same value, this one included. Mark a cell as it joins the queue, the first too, and clear the marks for each search. Add value × count.',
    },
    stacking: {
      opposite:
        'Opposite faces go by place in the line, not by value: A–F, B–D and C–E. Find where the bottom’s value stands, and take the top from the opposite place.',
      tower:
        'Once the first bottom is chosen, nothing is left to choose. Each die’s bottom has the value of the top beneath it, so carry that value from die to die.',
      side: 'Each die turns freely, so it shows the largest of its four sides. That is 6, or 5 if 6 is on top or underneath, or 4 if both are.',
      best: 'Any of the six values may be the first bottom. Build all six towers, each from a sum of 0 and the dice as they were given, and print the largest sum.',
    },
  },

  trueRun: 'The right rules',
  ownRun: 'Your program',
  earlierRun: 'Your earlier program',
  ownState: (step: number) => (step === 0 ? 'As it starts.' : `After step ${number(step)}.`),
  noOwnState: 'No values of yours for this step.',
  instead: (found: string, expected: string) => `${found}, not ${expected}`,

  output: 'Your output',
  outputPlaceholder: 'Or paste what your program prints for this input.',
  waiting: 'Run your program on the input, and paste what it prints.',
  javaResult: 'This is what the Java check printed. Press “Check my code”, and paste it in the field that appears.',
  nextTrap: (place: number, count: number) => `Try the next trap (${place} of ${count})`,
  lastTrap: 'That was the last trap. Paste your code to run the large cases too.',
  pasteCode: 'Paste the program itself, and it is traced to the variable and the line.',
  tooLong: (steps: number) => `Mistakes are not named or played for inputs of more than ${number(steps)} steps.`,
  watch: 'Watch side by side',
  tellApart: 'Load a small input that tells them apart',
  gallery: 'Common mistakes',

  otherWays: 'Check on your own computer',
  commandAbout:
    'Save this file beside your program, and run the line below. It takes any language, and links back here. It needs Node 20.12 or later, and your compiler.',
  commandFromSite:
    'Save `dice-check.mjs` from the website beside your program, and run the line below. It needs Node 20.12 or later, and your compiler.',
  downloadFailed: 'It could not be downloaded. Check the network, and try again.',
  testSet: 'The test set as files',
  testSetAbout:
    'Unzip it, and run these lines there, with your program in place of `./a.out` or `./a.exe`. They list the cases that fail. Drop one on this page.',
};
