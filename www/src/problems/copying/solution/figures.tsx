import type { CopyingStep } from '../../../../../common/engine';
import { coordinates } from '../../rolling';
import { Branches, DirectionTable } from '../../solving/figures';
import { cellAhead, offsetOf } from '../../solving/rolling';
import type { FigureProps } from '../../solving/solution';
import { COMPASS } from './cues';
import { WORDS } from './words';

export function Steering({ moment, words, language }: FigureProps<CopyingStep>) {
  const { event, at } = moment.step;
  const direction = event?.command.direction;
  let caption = `(x, y) = ${coordinates(at, 0)}`;
  if (event && direction) {
    const places = [event.from, offsetOf(direction), cellAhead(event.from, direction)];
    const [from, offset, to] = places.map((place) => coordinates(place, 0));
    caption = `${from} + ${offset} = ${to}: ${WORDS[language][event.exchange ? 'onMap' : 'offMap']}`;
  }
  return (
    <>
      <DirectionTable compass={COMPASS} now={direction} words={words} />
      <figcaption>{caption}</figcaption>
    </>
  );
}

export function Copying({ moment, language, slotOf }: FigureProps<CopyingStep>) {
  const copying = WORDS[language];
  const { event } = moment.step;
  const exchange = moment.progress('copy') > 0 ? event?.exchange : undefined;
  const bottom = `dice[${slotOf('bottom')}]`;
  const branches = [
    { when: copying.isZero, code: `board[x][y] = ${bottom}`, isTaken: exchange?.transfer === 'toCell' },
    {
      when: copying.isNotZero,
      code: `${bottom} = board[x][y]\nboard[x][y] = 0`,
      isTaken: exchange?.transfer === 'toBottom',
    },
  ];
  return (
    <>
      <Branches branches={branches} />
      <figcaption>{event && exchange ? copying.copied(exchange, event.rolled.bottom) : copying.notCopied}</figcaption>
    </>
  );
}
