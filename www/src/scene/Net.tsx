// The unfolded die.
import { FACES, type Face, faceSources } from '../../../checker/engine';
import type { Words } from '../words';
import { faceText, type Pose } from './cube';
import { lerp } from './motion';

export type Slot = readonly [column: number, row: number];

export const BY_SIDE: Record<Face, Slot> = {
  north: [1, 0],
  west: [0, 1],
  top: [1, 1],
  east: [2, 1],
  south: [1, 2],
  bottom: [1, 3],
};

export const at = ([column, row]: Slot) => ({ translate: `${column * 100}% ${row * 100}%` });

/** Each side's value, and the side that it is on its way to. */
export function journeys({ die, motion }: Pose): { value: number; from: Face; to: Face }[] {
  const sources = motion ? faceSources(motion) : FACES;
  return FACES.map((from) => ({ value: die[from], from, to: FACES[sources.indexOf(from)] ?? from }));
}

/** A value that goes from one end of the long column to the other swings clear of those it would meet. */
function slide(from: Slot, to: Slot, t: number): Slot {
  const swing = Math.abs(to[1] - from[1]) === 3 ? Math.sin(t * Math.PI) * 0.55 : 0;
  return [lerp(from[0], to[0], t) + swing, lerp(from[1], to[1], t)];
}

/** The slots keep their places, and the values slide between them. */
export function SideNet({
  pose,
  words,
  marked = [],
}: {
  pose: Pose;
  words: Words;
  marked?: readonly Face[] | undefined;
}) {
  const { faces } = words.common;
  const label = FACES.map((face) => `${faces[face]} ${faceText(pose.die[face])}`).join(', ');
  return (
    <div class="net by-side" role="img" aria-label={label}>
      {FACES.map((face) => (
        <div
          key={face}
          class={`slot ${face} ${marked.includes(face) ? 'marked' : ''}`}
          style={at(BY_SIDE[face])}
          data-name={faces[face]}
        />
      ))}
      {journeys(pose).map(({ value, from, to }) => (
        <b key={from} style={at(slide(BY_SIDE[from], BY_SIDE[to], pose.t))}>
          {faceText(value)}
        </b>
      ))}
    </div>
  );
}
