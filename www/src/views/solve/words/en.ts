import { number } from '../../../../../common/words/symbols';

export const solve = {
  parts: 'The idea and the code',
  idea: 'Idea',
  watch: 'Show me',
  build: 'Build the roll yourself',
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
};
