// The die as the input gives it, and the three pairs of opposite faces that a solution needs.
import type { Face, StackingStep } from '../../../../common/engine';
import { at, faceStyle } from '../../scene/Net';
import { journeys, type Slot } from '../../scene/net-layout';
import type { Pose } from '../../scene/pose';
import type { Words } from '../../words';
import type { NetProps } from '../descriptor';
import type { Moment } from '../moment';
import { LETTER_COLOURS, LETTERS, oppositePairs } from './towers';

const BY_LETTER: Slot[] = [
  [1, 0],
  [0, 1],
  [1, 1],
  [2, 1],
  [3, 1],
  [1, 2],
];

function sideOf(value: number, pose: Pose | undefined): Face | undefined {
  const journey = pose && journeys(pose).find((own) => own.value === value);
  return pose && pose.t < 0.5 ? journey?.from : journey?.to;
}

/** A die has no top or bottom until it is tipped into place. */
const poseOf = (moment: Moment<StackingStep>) => (moment.index ? moment.pose : undefined);

interface Props {
  values: readonly number[];
  words: Words;
  pose?: Pose | undefined;
  marked?: readonly Face[] | undefined;
}

/** The values keep their places, and the sides' names move. */
export function LetterNet({ values, words, pose, marked = [] }: Props) {
  const { faces } = words.common;
  const names: Partial<Record<Face, string>> = { top: faces.top, bottom: faces.bottom, south: words.stacking.front };
  const cells = BY_LETTER.map((slot, index) => {
    const value = values[index] ?? 0;
    const side = sideOf(value, pose);
    const name = [LETTERS[index], side && names[side]].filter(Boolean).join(' ');
    return { value, slot, name, className: `${side ?? ''} ${side && marked.includes(side) ? 'marked' : ''}` };
  });
  return (
    <div class="net by-letter" role="img" aria-label={cells.map(({ name, value }) => `${name} ${value}`).join(', ')}>
      {cells.map(({ slot, className }, index) => (
        <div key={index} class={`slot ${className}`} style={at(slot)} />
      ))}
      {cells.map(({ slot, value, name }, index) => (
        <b
          key={index}
          class="face"
          style={{ ...faceStyle(LETTER_COLOURS[index] ?? -1), ...at(slot) }}
          data-name={name}
          data-letter={LETTERS[index]}
        >
          {value}
        </b>
      ))}
    </div>
  );
}

export const Net = ({ moment, words, marked }: NetProps<StackingStep>) => (
  <LetterNet values={moment.step.net} words={words} pose={poseOf(moment)} marked={marked} />
);

export function Pairs({ moment, words }: NetProps<StackingStep>) {
  const { net, folded } = moment.step;
  const face = (value: number) => (
    <b
      class="face"
      style={faceStyle(LETTER_COLOURS[net.indexOf(value)] ?? -1)}
      data-letter={LETTERS[net.indexOf(value)]}
    >
      {value}
    </b>
  );
  const standsOn = moment.progress('tip') === 1 && moment.index ? moment.pose.die.bottom : undefined;
  const isUpright = (pair: readonly number[]) => !!standsOn && pair.includes(standsOn);
  return (
    <section class="pairs">
      <h2>{words.stacking.pairs}</h2>
      {oppositePairs(folded).map((pair, index) => (
        <p key={index} class={isUpright(pair) ? 'upright' : undefined}>
          {face(pair[0])}↔{face(pair[1])}
        </p>
      ))}
    </section>
  );
}
