// The unfolded die.
import { FACES, type Face, faceSources } from '../../engine';
import { LETTERS } from '../../problems/stacking/towers';
import type { Pose } from '../../scene/cube';
import { lerp } from '../../scene/motion';
import type { Track } from '../../state/frame';
import { words } from '../../state/settings';

type Slot = readonly [column: number, row: number];

const BY_SIDE: Record<Face, Slot> = {
  north: [1, 0],
  west: [0, 1],
  top: [1, 1],
  east: [2, 1],
  south: [1, 2],
  bottom: [1, 3],
};
const BY_LETTER: Slot[] = [
  [1, 0],
  [0, 1],
  [1, 1],
  [2, 1],
  [3, 1],
  [1, 2],
];

const at = ([column, row]: Slot) => ({ translate: `${column * 100}% ${row * 100}%` });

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
export function SideNet({ pose, marked = [] }: { pose: Pose; marked?: readonly Face[] }) {
  const { faces } = words.value.page;
  const label = FACES.map((face) => `${faces[face]} ${pose.die[face]}`).join(', ');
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
          {value}
        </b>
      ))}
    </div>
  );
}

/** 2116's net as the input gives it. The values keep their places, and the sides' names move. */
export function LetterNet({ values, pose }: { values: readonly number[]; pose?: Pose | undefined }) {
  const { page, stacking } = words.value;
  const names: Partial<Record<Face, string>> = {
    top: page.faces.top,
    bottom: page.faces.bottom,
    south: stacking.front,
  };
  const sideOf = (value: number) =>
    pose ? journeys(pose).find((journey) => journey.value === value)?.[pose.t < 0.5 ? 'from' : 'to'] : undefined;
  const cells = values.map((value, index) => {
    const side = sideOf(value);
    return {
      value,
      side,
      slot: BY_LETTER[index] ?? BY_SIDE.top,
      name: [LETTERS[index], side && names[side]].filter(Boolean).join(' '),
    };
  });
  return (
    <div class="net by-letter" role="img" aria-label={cells.map(({ name, value }) => `${name} ${value}`).join(', ')}>
      {cells.map(({ slot, side, name }, index) => (
        <div key={index} class={`slot ${side ?? ''}`} style={at(slot)} data-name={name} data-letter={LETTERS[index]} />
      ))}
      {cells.map(({ slot, value }, index) => (
        <b key={index} style={at(slot)}>
          {value}
        </b>
      ))}
    </div>
  );
}

export function LiveNet({ track }: { track: Track }) {
  const moment = track.moment.value;
  if (!moment) return null;
  // A die has no top or bottom until it is tipped into place.
  return moment.step.kind === 'stacking' ? (
    <LetterNet values={moment.step.net} pose={moment.index ? moment.pose : undefined} />
  ) : (
    <SideNet pose={moment.pose} />
  );
}
