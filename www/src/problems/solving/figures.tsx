// Live figures that more than one solution uses.
import type { ComponentChildren } from 'preact';
import { type Direction, FACES, type Face, type Step, sourcesOf } from '../../../../common/engine';
import { ARROWS } from '../../../../common/words/symbols';
import { faceStyle, SideNet } from '../../scene/Net';
import { type Compass, codeOf, offsetOf } from './rolling';
import type { FigureProps } from './solution';
import { ROLLING } from './words';

export const DieAsArray = ({ moment, words, faceArray }: FigureProps<Step>) => (
  <div class="faces">
    <SideNet pose={moment.pose} words={words} />
    {faceArray}
  </div>
);

/** The four faces that a roll moves, each followed by the one that takes its value. */
const ringOf = (source: (face: Face) => Face): Face[] => ['top', source('bottom'), 'bottom', source('top')];

export function RollRing({ moment, words, language, assignments }: FigureProps<Step>) {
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
        {ring.map((face, slot) => (
          <span key={face} style={{ '--slot': slot }} data-name={faces[face]} />
        ))}
        {ring.map((face, slot) => (
          <div key={face} style={{ translate: shift(slot) }}>
            <b class="face" style={faceStyle(colours[face])}>
              {die[face]}
            </b>
          </div>
        ))}
      </div>
      {assignments}
      <figcaption>
        <span class="unseen">{[...ring, 'top' as const].map((face) => faces[face]).join(' → ')}. </span>
        {ROLLING[language].stay(still.map((face) => faces[face]))}
      </figcaption>
    </>
  );
}

interface TableProps {
  compass: Compass;
  current: Direction | undefined;
  names: Record<Direction, string>;
}

export function DirectionTable({ compass, current, names }: TableProps) {
  const row = (heading: string, cell: (direction: Direction) => ComponentChildren) => (
    <tr>
      <th scope="row">{heading}</th>
      {compass.directions.map((direction) => (
        <td key={direction} class={direction === current ? 'now' : undefined}>
          {cell(direction)}
        </td>
      ))}
    </tr>
  );
  return (
    <table class="lookup">
      <tbody>
        {row('d', (direction) => (
          <>
            {codeOf(compass, direction)}
            <small>
              {ARROWS[direction]} {names[direction]}
            </small>
          </>
        ))}
        {row('DX[d]', (direction) => offsetOf(direction).row)}
        {row('DY[d]', (direction) => offsetOf(direction).column)}
      </tbody>
    </table>
  );
}

interface Branch {
  when: string;
  code: string;
  isTaken: boolean;
}

/** A rule's cases, with the one that applies now lit. */
export const Branches = ({ branches }: { branches: Branch[] }) => (
  <ul class="branches">
    {branches.map(({ when, code, isTaken }) => (
      <li key={code} class={isTaken ? 'now' : undefined}>
        <span>{when}</span>
        <code>{code}</code>
      </li>
    ))}
  </ul>
);
