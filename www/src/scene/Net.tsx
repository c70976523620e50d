// The unfolded die, as the page shows it beside the stage.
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

/** The slots keep their places, and the faces slide between them. A face bears the name of its slot while it rests. */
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
        <div key={face} class={`slot ${face} ${marked.includes(face) ? 'marked' : ''}`} style={at(BY_SIDE[face])} />
      ))}
      {journeys(pose).map(({ value, colour, from, to }) => {
        const { at: slot, size } = slide(BY_SIDE[from], BY_SIDE[to], pose.t);
        return (
          <b
            key={from}
            class="face"
            style={{ ...faceStyle(colour), ...at(slot), scale: String(size) }}
            data-name={faces[pose.t < 0.5 ? from : to]}
          >
            {faceText(value)}
          </b>
        );
      })}
    </div>
  );
}
