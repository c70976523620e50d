// Backticks mark code.

import { verdict } from '../../../../../checker/words/en/verdict';
import { number } from '../../../../../checker/words/symbols';

export const debug = {
  verdict,

  code: 'Your code',
  codePlaceholder: 'Paste your solution, or drop its file here.\nPython runs in this page.',
  keys: 'Tab indents. Esc leaves the editor.',
  bringBack: 'Bring back the earlier code',
  unsaved: 'This browser is not keeping your code. Copy it before you leave.',
  noPython: 'The one-file edition leaves Python out. Paste an output here, or use the command.',
  find: 'Find a failing case',
  runOnInput: 'Run on this input',
  stop: 'Stop',
  stopped: 'Stopped.',
  loading: 'Loading Python…',
  pythonAbout: 'Your code stays in this browser.',
  licence: 'Python runs on Pyodide (licence)',
  loadFailed: 'Python could not be loaded. It needs the network the first time.',
  retry: 'Try again',
  phases: {
    running: 'Running the cases…',
    shrinking: 'A case failed. Making it smaller…',
    locating: 'A case failed. Looking for the first wrong step…',
  },
  rightHere: 'Right on this input',
  showCase: 'Show this case',
  toStep: (step: number) => `Go to step ${number(step)}`,

  trueRun: 'The right rules',
  ownRun: 'Your program',
  ownState: (step: number) => (step === 0 ? 'As it starts.' : `After step ${number(step)}.`),
  noOwnState: 'No values of yours for this step.',
  instead: (found: string, expected: string) => `${found}, not ${expected}`,

  output: 'Your output',
  outputPlaceholder: 'Or paste what your program prints for this input, in any language. Debug prints help.',
  waiting: 'Run your program on the input, and paste what it prints above.',
  matches: 'That is the right output.',
  matchesEmpty: 'This input prints nothing, so an empty output is right.',
  rightByLuck: 'The answer is right on this input, but a print is not.',
  printsAgree: 'Your prints agree with the true run.',
  printsUnmatched: 'The other lines could not be lined up with the steps.',
  guess: (count: number): string =>
    count === 1
      ? 'A guess, since one output can match by chance. This common mistake prints the same:'
      : 'Guesses, since one output can match by chance. These common mistakes print the same:',
  noneMatch: 'None of the common mistakes prints exactly this.',
  tooLong: (steps: number) => `Mistakes are not named or played for inputs of more than ${number(steps)} steps.`,
  watch: 'Watch side by side',
  tellApart: 'Load a small input that tells them apart',
  addPrint: 'Add one print to find the step',
  addPrintHow: 'Put it at the end of each step, with your own names in it. Then paste the new output.',
  gallery: 'Common mistakes',

  otherLanguages: 'Java, C++ and other languages',
  recognised: {
    java: 'This is Java, which runs on your computer.',
    cpp: 'This is C or C++, which runs on your computer.',
  },
  commandAbout:
    'Save this file beside your program, and run the line below. It finds a failing case and links back here. It needs Node 20 and your compiler.',
  commandFromSite:
    'Save `dice-check.mjs` from the website beside your program, and run the line below. It needs Node 20 and your compiler.',
  downloadFailed: 'It could not be downloaded. Check the network, and try again.',
  testSet: 'The test set as files',
  download: 'Download the test set',
  testSetAbout:
    'Unzip it, and run these lines there, with your program in place of `./a.out` or `./a.exe`. They list the cases that fail. Drop one on this page.',
};
