import type { Direction } from '../../../../../common/engine';

export const build = {
  title: 'Build the roll',
  task: (direction: Direction) => `The die rolls ${direction}. Which old face does each new one take?`,
  legend: 'Each face is marked with its index before the roll.',
  direction: 'Direction',
  compare: 'Compare',
  before: 'Before',
  yourDie: 'Your die',
  trueDie: 'The true die',
  allRight: 'All six faces are right.',
  facesDiffer: (faces: string) => `These faces differ: ${faces}.`,
  otherRoll: (direction: Direction) => `What you built is the roll to the ${direction}.`,
  rollsDone: (count: number) => `${count} of 4 rolls done`,
  reset: 'Start over',
  confirmReset: 'Clear all four rolls?',
};
