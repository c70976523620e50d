// Backticks mark code.

import type { Direction, Face } from '../../../../../common/engine';
import { verdict } from '../../../../../common/words/en/verdict';
import { number } from '../../../../../common/words/symbols';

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
  runsIn: {
    python: 'Python runs in this page.',
    cpp: 'C++ runs in this page.',
    java: 'Java runs in your own IDE, not in this page.',
  },
  firstDownload: (megabytes: number) =>
    `The first check downloads ${megabytes} MB, and C++ needs about 600 MB of memory.`,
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
  caseStates: {
    passed: 'passed',
    failed: 'failed',
    buried: 'too many prints to find the answer',
    beyondHost: 'more than this browser can run',
    notRun: 'not run, since a failure was already known or the check was stopped',
  },
  toStep: (step: number) => `Go to step ${number(step)}`,
  checkAs: (problem: string) => `Check it as ${problem}`,
  nextProblem: (name: string) => `Next problem: ${name}`,

  hints: ['the idea', 'the lines'],
  hint: (place: number, count: number, name: string) => `Hint ${place} of ${count}: ${name}`,
  rollHint: ({ way, ring, axis }: { way: Direction; ring: readonly Face[]; axis: Face[] }) =>
    `Keep the six faces by where they point. Rolling ${way} moves ${ring.join(' → ')}, and leaves ${axis.join(' and ')} alone. Read all four old values before you write any.`,
  inSolution: 'Our solution does it like this:',

  stepping: {
    previous: 'Previous statement (↑)',
    next: 'Next statement (↓)',
    line: (line: number) => `Line ${line}`,
    inStep: (step: number) => (step === 0 ? 'before step 1' : `in step ${number(step)}`),
    help: 'Step through your code with the arrows. Press a value to go back to the line that last changed it.',
    ended: 'The program ended here.',
    cut: (statements: number) => `The record ends here, after ${number(statements)} statements. The program went on.`,
    conditions: 'The conditions under which this line ran',
    isTrue: 'true',
    isFalse: 'false',
    beforeCall: 'before this call',
    variables: 'Variables',
    toLastChange: 'Go to its last change',
    onMap: 'On map',
    lay: (name: string, origin: number) => `Lay ${name} over the map, as (row, column) from (${origin}, ${origin})`,
    useOrder: (name: string) => `Use the face order of ${name} on the whole page`,
  },

  trueRun: 'The right rules',
  ownRun: 'Your program',
  earlierRun: 'Your earlier program',
  ownState: (step: number) => (step === 0 ? 'As it starts.' : `After step ${number(step)}.`),
  noOwnState: 'No values of yours for this step.',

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
