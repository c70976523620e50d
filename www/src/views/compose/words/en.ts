import { number } from '../../../../../common/words/symbols';

export const compose = {
  title: 'My own lesson',
  quiz: 'Quiz',
  build: 'Build the roll',
  how: 'Bring the stage to what you want to show, and write what to say or ask there.',
  note: 'Note',
  stopAnswer: 'Answer to reveal (optional)',
  opensAs: 'Opens as',
  mistake: 'Mistake to compare',
  noMistake: 'None',
  until: 'Clicker plays to step',
  minutes: 'Minutes',
  addStop: 'Add a stop',
  saveStop: (stop: number) => `Save stop ${stop}`,
  saved: (stop: number) => `Stop ${stop} is saved.`,
  cancel: 'Cancel',

  stops: (count: number, minutes: number) =>
    `${count === 1 ? '1 stop' : `${count} stops`}${minutes ? `, ${minutes} min` : ''}`,
  atStep: (step: string) => `step ${step}`,
  editStop: (stop: number) => `Edit stop ${stop}`,
  moveUp: (stop: number) => `Move stop ${stop} up`,
  moveDown: (stop: number) => `Move stop ${stop} down`,
  removeStop: (stop: number) => `Remove stop ${stop}`,
  undoChange: 'Undo the last change to the lesson',
  goal: 'The lesson’s goal (optional)',
  play: 'Play the lesson',
  saveFile: 'Save as a file',
  openFile: 'Add from a file',
  clear: 'Remove all',
  confirmClear: 'Remove every stop of your lesson?',
  addReady: (problem: string) => `Add ${problem}’s lesson`,

  unreadable: 'The input cannot be read, so this is no stop yet. Fix the input first.',
  badUntil: (first: number, last: number) =>
    `This stop opens at step ${number(first)}, so the clicker can play to a step from ${number(first)} to ${number(last)}. Change that field, or leave it empty.`,
  badMinutes: (most: number) => `Give the minutes as a whole number from 1 to ${most}, or leave them empty.`,
  tooLong:
    'A lesson holds up to 50 stops and 500,000 characters, inputs included, so nothing was changed. A random input takes almost no room.',
  notCopied:
    'No file or link holds these changes, and a browser may erase them. Save a file, or copy the link in Share.',
  notKept: 'This browser is not keeping the lesson. Save it as a file.',
};
