// The die as the input gives it, and the three pairs of opposite faces that a solution needs.
import type { Face, StackingStep } from '../../../../checker/engine';
import type { Pose } from '../../scene/cube';
import { at, journeys, type Slot } from '../../scene/Net';
import type { Words } from '../../words';
import type { NetProps } from '../descriptor';
import type { Moment } from '../moment';
import { LETTERS } from './towers';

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
      {cells.map(({ slot, className, name }, index) => (
        <div key={index} class={`slot ${className}`} style={at(slot)} data-name={name} data-letter={LETTERS[index]} />
      ))}
      {cells.map(({ slot, value }, index) => (
        <b key={index} style={at(slot)}>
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
  const pairs = [
    [folded.top, folded.bottom],
    [folded.south, folded.north],
    [folded.east, folded.west],
  ];
  const standsOn = moment.progress('tip') === 1 && moment.index ? moment.pose.die.bottom : undefined;
  return (
    <section class="pairs">
      <h2>{words.stacking.pairs}</h2>
      {pairs.map((pair, index) => (
        <p key={index} class={standsOn && pair.includes(standsOn) ? 'upright' : undefined}>
          <span>{pair.map((value) => LETTERS[net.indexOf(value)]).join('–')}</span>
          <b>{pair.join(' ↔ ')}</b>
          {standsOn && <small>{pair.includes(standsOn) ? words.stacking.upright : words.stacking.sides}</small>}
        </p>
      ))}
    </section>
  );
}
