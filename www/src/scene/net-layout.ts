// Where each face lies in the net, and how it gets to its next place. The page and the stage both draw from this.
import { FACES, type Face, faceSources } from '../../../common/engine';
import { lerp2 } from './motion';
import type { Pose } from './pose';

export type Slot = readonly [column: number, row: number];

export const BY_SIDE: Record<Face, Slot> = {
  north: [1, 0],
  west: [0, 1],
  top: [1, 1],
  east: [2, 1],
  south: [1, 2],
  bottom: [1, 3],
};

/** Each face, and the side that it is on its way to. */
export function journeys({ die, colours, motion }: Pose) {
  const sources = motion ? faceSources(motion) : FACES;
  return FACES.map((from) => ({
    value: die[from],
    colour: colours[from],
    from,
    to: FACES[sources.indexOf(from)] ?? from,
  }));
}

/** A face on its way from one slot to another, by a route that meets no other face. */
export function slide(from: Slot, to: Slot, t: number): { at: Slot; size: number } {
  const across = Math.abs(to[0] - from[0]);
  const down = Math.abs(to[1] - from[1]);
  if (across + down <= 1) return { at: lerp2(from, to, t), size: 1 };

  // The long column is a ring round the die: what leaves at one end comes back in at the other.
  if (!across) {
    const outwards = Math.sign(from[1] - to[1]);
    const at: Slot = t < 0.5 ? [from[0], from[1] + outwards * t] : [to[0], to[1] - outwards * (1 - t)];
    return { at, size: Math.abs(1 - 2 * t) };
  }

  // Round the corner that the net leaves empty.
  const leavesColumn = from[0] === BY_SIDE.top[0];
  const corner: Slot = leavesColumn ? [to[0], from[1]] : [from[0], to[1]];
  const firstLeg = leavesColumn ? across : down;
  const gone = t * (across + down);
  const at =
    gone < firstLeg
      ? lerp2(from, corner, gone / firstLeg)
      : lerp2(corner, to, (gone - firstLeg) / (across + down - firstLeg));
  return { at, size: 1 - 0.25 * Math.min(1, 6 * t, 6 * (1 - t)) };
}
