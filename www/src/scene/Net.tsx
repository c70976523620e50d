// The unfolded die, as the page shows it beside the stage.

import type { CSSProperties } from 'preact';
import { FACES, type Face } from '../../../common/engine';
import type { Words } from '../words';
import { BY_SIDE, journeys, type Slot, slide } from './net-layout';
import { css, faceColour, inkOn } from './palette';
import { faceText, type Pose } from './pose';

export const at = ([column, row]: Slot) => ({ translate: `${column * 100}% ${row * 100}%` });

/** The style of an element that stands for a face. */
export const faceStyle = (colour: number) => ({
  '--face': css(faceColour(colour)),
  '--on-face': css(inkOn(faceColour(colour))),
});

interface TileProps {
  value: number;
  colour: number | undefined;
  /** Its side shows in large nets, and its letter elsewhere. */
  name?: string;
  letter?: string | undefined;
  style?: CSSProperties;
}

export const FaceTile = ({ value, colour = -1, name, letter, style }: TileProps) => (
  <b class="face" style={{ ...faceStyle(colour), ...style }} data-name={name} data-letter={letter}>
    {faceText(value)}
  </b>
);

/** The slots keep their places, and the faces slide between them. A face bears the name of its slot while it rests. */
export function SideNet({ pose, words, marked = [] }: { pose: Pose; words: Words; marked?: readonly Face[] }) {
  const { faces } = words.common;
  const label = FACES.map((face) => `${faces[face]} ${faceText(pose.die[face])}`).join(', ');
  return (
    <div class="net by-side" role="img" aria-label={label}>
      {FACES.map((face) => (
        <div key={face} class={`slot ${face} ${marked.includes(face) ? 'marked' : ''}`} style={at(BY_SIDE[face])} />
      ))}
      {journeys(pose).map(({ value, colour, from, to }) => {
        const { at: slot, size } = slide(BY_SIDE[from], BY_SIDE[to], pose.t);
        const name = faces[pose.t < 0.5 ? from : to];
        return (
          <FaceTile key={from} value={value} colour={colour} name={name} style={{ ...at(slot), scale: `${size}` }} />
        );
      })}
    </div>
  );
}
