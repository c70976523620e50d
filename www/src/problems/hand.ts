// What the viewer's hand does to the die.
import type { Die, Direction, Edit } from '../../../common/engine';
import type { Pose } from '../scene/pose';
import type { Words } from '../words';

/** The resting die, tipped `t` of the way over an edge. */
export interface Push {
  direction: Direction;
  t: number;
  /** Why it will not go that way. */
  refusal?: ((words: Words) => string) | undefined;
}

/** The dice of one tower turn into those of another, from the ground up. */
export interface Restack {
  /** The first bottom that it had. */
  from: number;
  /** The first die as it was let go. */
  first?: Omit<Pose, 'colours'> | undefined;
  ms: number;
}

/** Each die turns for `turnMs`, and begins `waitMs` after the one beneath. No more than so many wait in turn. */
export const RESTACK = { turnMs: 650, waitMs: 300, mostWaiting: 6 };

export interface InHand {
  push?: Push;
  restack?: Restack;
}

/** What comes of a push. With nothing set, it is the run's own next step. */
export interface Outcome {
  refusal?: Push['refusal'];
  /** Makes it the next step, where the input may be changed. */
  edit?: Edit;
  /** The first die as it lies, and the first bottom that the push gives it. */
  tower?: { first: Die; bottom: number };
}
