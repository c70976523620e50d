// Live figures that more than one solution uses.
import type { ComponentChildren } from 'preact';
import { type Direction, FACES, type Face, type Step, sourcesOf } from '../../../../common/engine';
import { ARROWS } from '../../../../common/words/symbols';
import { FaceTile, SideNet } from '../../scene/Net';
import type { Words } from '../../words';
import { type Compass, codeOf, offsetOf } from './rolling';
import type { FigureProps } from './solution';
import { ROLLING } from './words';

type Props = FigureProps<Step>;

export const DieAsArray = ({ moment, words, faceArray }: Props) => (
  <div class="faces row">
    <SideNet pose={moment.pose} words={words} />
    {faceArray}
  </div>
);

/** The four faces that a roll moves, each followed by the one that takes its value. */
const ringOf = (source: (face: Face) => Face): Face[] => ['top', source('bottom'), 'bottom', source('top')];

/** The latest roll's four assignments, in the order of the learner's array. */
function Assignments({ moment: { motion }, words: { common }, slotOf }: Pick<Props, 'moment' | 'words' | 'slotOf'>) {
  if (!motion) return <p class="assignments well aside">{common.noAssignments}</p>;
  const source = sourcesOf(motion);
  const moved = ringOf(source).sort((a, b) => slotOf(a) - slotOf(b));
  return (
    <div class="assignments well">
      <b>{common.assignments(motion)}</b>
      {moved.map((face) => (
        <code key={face} class="row wraps">
          dice[{slotOf(face)}] = old[{slotOf(source(face))}]
          <small>
            {common.faces[face]} ← {common.faces[source(face)]}
          </small>
        </code>
      ))}
    </div>
  );
}

export function RollRing({ moment, words, language, slotOf }: Props) {
  const { faces } = words.common;
  const { die, colours, t, motion: underWay } = moment.pose;
  const motion = moment.motion ?? 'east';
  const ring = ringOf(sourcesOf(motion));
  const still = FACES.filter((face) => !ring.includes(face));
  const travelled = underWay ? t : 0;
  // The last value goes back to the first slot, over the others.
  const shift = (slot: number) =>
    slot < 3 ? `${(slot + travelled) * 100}%` : `${(1 - travelled) * 300}% ${-Math.sin(travelled * Math.PI) * 75}%`;
  return (
    <>
      <div class="ring" aria-hidden="true">
        {ring.map((face) => (
          <small key={face}>{faces[face]}</small>
        ))}
        {ring.map((face, slot) => (
          <div key={face} style={{ translate: shift(slot) }}>
            <FaceTile value={die[face]} colour={colours[face]} />
          </div>
        ))}
      </div>
      <Assignments moment={moment} words={words} slotOf={slotOf} />
      <figcaption>
        <span class="unseen">{[...ring, 'top' as const].map((face) => faces[face]).join(' → ')}. </span>
        {ROLLING[language].stay(still.map((face) => faces[face]))}
      </figcaption>
    </>
  );
}

interface LookupProps {
  /** Each array's name, and its items. The first holds the indexes. */
  rows: Record<string, ComponentChildren[]>;
  /** What each index stands for. */
  meanings: readonly string[];
  /** Each column's class. */
  marks: (string | undefined)[];
}

export const Lookup = ({ rows, meanings, marks }: LookupProps) => (
  <table class="lookup table">
    <tbody>
      {Object.entries(rows).map(([name, items], row) => (
        <tr key={name}>
          <th scope="row">{name}</th>
          {items.map((item, index) => (
            <td key={index} class={marks[index]}>
              {item}
              {row === 0 && <small>{meanings[index]}</small>}
            </td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);

export function DirectionTable({
  compass,
  now,
  words,
}: {
  compass: Compass;
  now: Direction | undefined;
  words: Words;
}) {
  const { directions } = compass;
  const offsets = directions.map(offsetOf);
  const rows = {
    d: directions.map((way) => codeOf(compass, way)),
    'DX[d]': offsets.map(({ row }) => row),
    'DY[d]': offsets.map(({ column }) => column),
  };
  const meanings = directions.map((way) => `${ARROWS[way]} ${words.common.faces[way]}`);
  return <Lookup rows={rows} meanings={meanings} marks={directions.map((way) => (way === now ? 'now' : undefined))} />;
}

interface Branch {
  when: string;
  code: string;
  isTaken: boolean;
}

/** A rule's cases, with the one that applies now lit. */
export const Branches = ({ branches }: { branches: Branch[] }) => (
  <ul class="branches stack">
    {branches.map(({ when, code, isTaken }) => (
      <li key={code} class={isTaken ? 'row now' : 'row'}>
        <span>{when}</span>
        <code>{code}</code>
      </li>
    ))}
  </ul>
);
