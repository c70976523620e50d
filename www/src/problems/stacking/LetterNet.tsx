// The die as the input gives it, and the three pairs of opposite faces that a solution needs.
import './pairs.css';
import type { Face, StackingStep } from '../../../../common/engine';
import { at, FaceTile } from '../../scene/Net';
import { journeys } from '../../scene/net-layout';
import type { Pose } from '../../scene/pose';
import type { Words } from '../../words';
import type { NetProps } from '../descriptor';
import type { Moment } from '../moment';
import { BY_LETTER, LETTER_COLOURS, LETTERS, oppositePairs } from './towers';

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
  marked?: readonly Face[];
}

/** The values keep their places, and the sides' names move. */
export function LetterNet({ values, words, pose, marked = [] }: Props) {
  const { faces } = words.common;
  const names: Partial<Record<Face, string>> = { top: faces.top, bottom: faces.bottom, south: words.stacking.front };
  const cells = LETTERS.map((letter, index) => {
    const value = values[index] ?? 0;
    const side = sideOf(value, pose);
    const name = [letter, side && names[side]].filter(Boolean).join(' ');
    const tile = { value, name, letter, colour: LETTER_COLOURS[index], style: at(BY_LETTER[letter]) };
    return { tile, className: `slot ${side ?? ''} ${side && marked.includes(side) ? 'marked' : ''}` };
  });
  const label = cells.map(({ tile }) => `${tile.name} ${tile.value}`).join(', ');
  return (
    <div class="net by-letter" role="img" aria-label={label}>
      {cells.map(({ tile, className }) => (
        <div key={tile.letter} class={className} style={tile.style} />
      ))}
      {cells.map(({ tile }) => (
        <FaceTile key={tile.letter} {...tile} />
      ))}
    </div>
  );
}

export const Net = ({ moment, ...rest }: NetProps<StackingStep>) => (
  <LetterNet values={moment.step.net} pose={poseOf(moment)} {...rest} />
);

export function Pairs({ moment, words }: NetProps<StackingStep>) {
  const { net, folded } = moment.step;
  const face = (value: number) => (
    <FaceTile value={value} colour={LETTER_COLOURS[net.indexOf(value)]} letter={LETTERS[net.indexOf(value)]} />
  );
  const standsOn = moment.progress('tip') === 1 && moment.index ? moment.pose.die.bottom : undefined;
  const isUpright = (pair: readonly number[]) => !!standsOn && pair.includes(standsOn);
  return (
    <section class="pairs stack">
      <h2>{words.stacking.pairs}</h2>
      {oppositePairs(folded).map((pair, index) => (
        <p key={index} class={isUpright(pair) ? 'row upright' : 'row'}>
          {face(pair[0])}↔{face(pair[1])}
        </p>
      ))}
    </section>
  );
}
