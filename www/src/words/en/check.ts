import type { Difference } from '../../engine';
import { number } from '../symbols';

export const check = {
  myOutput: 'Your program’s output',
  pasteOutput: 'Paste what it prints',
  waiting: 'Run your program on the input, in any language, and paste what it prints above.',
  matches: 'That is the right output.',
  matchesEmpty: 'This input prints nothing, so an empty output is right.',
  differs: ({ line, expected, found }: Difference, manyLines: boolean) => {
    if (found === undefined && line === 1) return `Your program printed nothing, but should begin with ${expected}.`;
    if (found === undefined) return `Your output ends before line ${number(line)}, which should be ${expected}.`;
    if (expected === undefined) return `Line ${number(line)} of your output, “${found}”, is one too many.`;
    return `${manyLines ? `Line ${number(line)}` : 'The output'} should be ${expected}, but yours is “${found}”.`;
  },
  toCommand: (step: number) => `Go to command ${number(step)}`,
  consistentWith: 'It is consistent with:',
  byChance: 'A match can be chance. Confirm it in your code.',
  noneMatch: 'None of the mistakes known here prints exactly this.',
  skipped: (steps: number) => `Mistakes are not named or played for inputs of more than ${number(steps)} steps.`,
  watch: 'Watch side by side',
  tellApart: 'Load a small input that tells them apart',
  gallery: 'Watch a known mistake',

  testSet: 'Test set for C++, Java and others',
  testSetAbout:
    'Traps, random cases and the largest sizes, as NAME.in and NAME.out. Unzip it, run one of these, and drop a failing .in file on this page.',
  download: 'Download the test set',
  howToRun: 'How to run it',

  python: (problem: string) => `Python solution to ${problem}`,
  pythonAbout: 'It runs against the test set, in this browser only. Times here are not a judge’s.',
  codePlaceholder: 'Paste your program',
  noPython: 'The one-file edition leaves Python out. Use the website, or the test set below.',
  runCode: 'Run the tests',
  stop: 'Stop',
  stopped: 'Stopped.',
  loading: 'Loading Python…',
  loadFailed: 'Python could not be loaded. It needs the network the first time.',
  shrinking: 'Making the failing case smaller…',
  cases: (passed: number, all: number) => `${passed} of ${all} cases passed`,
  verdicts: { passed: 'Passed', wrong: 'Wrong answer', error: 'Error', timeout: 'Stopped' },
  tooSlow: (seconds: number) => `The program was still running after ${seconds} seconds.`,
  flooded: 'The program printed far too much.',
  onLine: (line: number) => `Line ${line} of your code:`,
  failingCase: (name: string, shrunk: boolean) =>
    `It failed on ${name}. ${shrunk ? 'A smaller version of that case' : 'That case'} is now the input; Undo brings yours back.`,
  suspects: (titles: string) => `Over the whole test set, it behaves as: ${titles}.`,
  licence: 'Python runs on Pyodide (licence)',
};
