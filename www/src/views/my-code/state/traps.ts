// The inputs that are offered, one after another, to a learner who pastes outputs.
import { type Problem, testSet } from '../../../../../common/engine';

/** It must be easy to copy and to read. */
const MOST_CHARACTERS = 500;

/** Longest first: those are the maps that are not square, and the long walks that catch several faults at once. */
export function trapsOf(edition: Problem): string[] {
  const traps = testSet(edition).filter(
    ({ name, input }) => !name.endsWith('random') && input.length <= MOST_CHARACTERS,
  );
  return [...new Set(traps.map(({ input }) => input))].sort((one, other) => other.length - one.length);
}
