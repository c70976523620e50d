// How the values of an array change slots without meeting: each steps out into a lane, travels, and steps back in.
import { ease, lerp } from './motion';

export interface Move {
  from: number;
  to: number;
}

const TRAVELLING_SIZE = 0.6;
/** From the array to its first lane, and from that to the second, in slots. */
const LANES = { first: 0.82, spacing: 0.62 };

const wayOf = ({ from, to }: Move) => Math.sign(to - from);

/** Each way has its own side, and a value that overtakes another takes the outer lane. */
function laneOf(move: Move, all: readonly Move[]): number {
  const way = wayOf(move);
  const overtakes = (other: Move) =>
    wayOf(other) === way && (other.from - move.from) * way > 0 && (move.to - other.to) * way > 0;
  return -way * (LANES.first + (all.some(overtakes) ? LANES.spacing : 0));
}

/** Where a value is, in slots: `along` the array, and `aside` of it. */
export function shuffle(move: Move, all: readonly Move[], t: number) {
  const out = move.from === move.to ? 0 : ease(t, 0, 0.25) - ease(t, 0.75, 0.96);
  return {
    along: lerp(move.from, move.to, ease(t, 0.25, 0.75)),
    aside: out * laneOf(move, all),
    size: lerp(1, TRAVELLING_SIZE, out),
  };
}
