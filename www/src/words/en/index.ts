import type { Motion } from '../../../../common/engine';
import { number } from '../../../../common/words/symbols';
import { copying } from '../../problems/copying/words/en';
import { scoring } from '../../problems/scoring/words/en';
import { stacking } from '../../problems/stacking/words/en';

const common = {
  name: 'Dice Playground',
  tagline: 'Coding tests, made visible',
  problems: 'Problems',
  otherLanguage: '한국어',
  darkTheme: 'Dark theme',
  lightTheme: 'Light theme',
  close: 'Close',
  copy: 'Copy',
  copied: 'Copied',
  copyByHand: 'Select it and copy',
  newVersion: 'A new version is ready.',
  fault: 'The playground failed here. The fault is ours, not yours, and your work is kept.',
  reload: 'Reload',
  notLoaded: 'This part could not be loaded. Check the network, then reload. Your work is kept.',
  things: 'What to do',
  views: { watch: 'Understand', solve: 'Solve', check: 'My code' },
  teach: 'Teach',
  share: 'Share',

  statement: 'Full statement',
  format: 'Input',
  output: 'Output',
  limits: 'Limits',

  input: 'Input',
  inputPlaceholder: 'Paste an input for any of the three problems',
  paste: 'Paste an input',
  otherProblem: (name: string) => `This now reads as an input for ${name}. Keep typing, or open it there.`,
  openIn: (problem: string) => `Open in ${problem}`,
  faultOnInput:
    'The playground failed on this input. The fault is ours, not yours. Your text is kept: try it without what stands around the case, or try another input.',
  examples: 'Examples',
  random: 'Random input',
  open: 'Open',
  undo: 'Undo',
  redo: 'Redo',
  dropHere: 'Drop a file to open it',
  large: (name: string | undefined, characters: number) =>
    `${name ?? 'This text'} is too long to show here (${number(characters)} characters). Typing replaces it.`,
  edition: 'Codetree edition',
  rows: 'Rows',
  columns: 'Columns',
  seed: 'Seed',
  make: 'Make',
  another: 'New seed',

  answer: 'Answer',
  reveal: 'Reveal the answer',
  lines: (count: number) => `${number(count)} lines`,
  noOutput: 'Nothing is printed.',
  firstLines: (shown: number, all: number) =>
    `The first ${number(shown)} of ${number(all)} lines. Copy gives them all.`,

  stage: 'The dice, in 3D.',
  stageKeys: 'Arrow keys push the die, and with Shift orbit. W A S D pan, + and − zoom.',
  towerKeys: '1 to 6 pick a tower. ',
  noStepLeft: 'That was the last step.',
  nothingToShow: 'The dice appear here once the input can be read.',
  toInput: 'Go to the input',
  tools: 'View and edit',
  flat: 'Flat view',
  resetView: 'Reset the view',
  north: 'N',
  faces: { top: 'Top', bottom: 'Bottom', north: 'North', south: 'South', east: 'East', west: 'West' },
  position: 'Position',
  state: 'The state at this step',

  beats: 'The rules of this step',
  searching: 'Counting the region, one cell at a time.',
  playback: 'Playback',
  play: 'Play',
  pause: 'Pause',
  back: 'Previous step',
  forward: 'Next step',
  step: 'Step',
  steps: 'The table of steps',
  timeline: 'Timeline',
  stepsPerSecond: (rate: number) => `${rate} steps/s`,
  speed: 'Speed',

  net: 'The die’s faces',
  assignments: (motion: Motion) => (motion.endsWith('clockwise') ? `Turning ${motion}` : `Rolling ${motion}`),
  noAssignments: 'A roll’s four assignments appear here.',
  myOrder: 'Use my code’s face order',
  moveSlot: 'Drag it to its place in your own array, or press it and then that place',
  countFrom: (slot: number) => `Count from ${slot}`,

  edit: 'Edit',
  done: 'Done',
  row: 'Row',
  column: 'Column',
  value: 'Value',
  between: (min: number, max: number) => `Enter a number from ${number(min)} to ${number(max)}.`,
  startHere: 'Start here',
};

const stage = {
  unfold: 'Unfold',
  unfoldHint: 'Unfold the die into its net',
  wholeMap: 'The whole map, with the die’s path and the part in view',
  loop: 'Cycle',
  // The close-up's labels. Each has the width of about six letters.
  bottom: 'Bottom',
  cell: 'Cell',
  output: 'Output',
  heading: 'Heading',
  score: 'Score',
  start: 'Start',
  beneath: 'Below',
  sides: 'Sides',
};

export const en = { number, common, stage, copying, scoring, stacking };
