import './figures.css';
import type { ScoringStep } from '../../../../../common/engine';
import { coordinates } from '../../rolling';
import { Branches, DirectionTable } from '../../solving/figures';
import type { FigureProps } from '../../solving/solution';
import { headingAt } from '../way';
import { COMPASS, markedAfter, search } from './cues';
import { WORDS } from './words';

/** Of the counted cells and of the queue, the figure has room for this many each. */
const MOST_SHOWN = 4;

export function Steering({ moment, words, language }: FigureProps<ScoringStep>) {
  const scoring = WORDS[language];
  const turn = moment.beat.kind === 'turn' ? moment.step.event?.turn : undefined;
  const branches = [
    { when: scoring.atWall, code: 'd = (d + 2) % 4', isTaken: moment.beat.kind === 'bounce' },
    { when: scoring.isGreater, code: 'd = (d + 1) % 4', isTaken: turn === 'clockwise' },
    { when: scoring.isLess, code: 'd = (d + 3) % 4', isTaken: turn === 'anticlockwise' },
  ];
  return (
    <>
      <DirectionTable compass={COMPASS} now={headingAt(moment)} words={words} />
      <Branches branches={branches} />
    </>
  );
}

const Cells = ({ places, className }: { places: string[]; className: string }) => (
  <dd class="row well">
    {places.map((place) => (
      <b key={place} class={place === '…' ? undefined : className}>
        {place}
      </b>
    ))}
  </dd>
);

export function Queue({ moment, language, search: visitsOfStep, searched }: FigureProps<ScoringStep>) {
  const scoring = WORDS[language];
  const { event } = moment.step;
  const share = event ? moment.progress('score') : 0;
  const visits = share ? visitsOfStep() : [];
  const isWhole = search.isWhole(moment.step, visits);
  const taken = searched ?? Math.floor(share * visits.length);
  const marked = isWhole ? markedAfter(visits, taken) : 0;
  const places = (from: number, to: number) => visits.slice(from, to).map(({ at }) => coordinates(at, 1));

  const counted = isWhole ? places(Math.max(0, taken - MOST_SHOWN), taken) : [];
  if (isWhole && taken > MOST_SHOWN) counted[0] = '…';
  const waiting = places(taken, Math.min(marked, taken + MOST_SHOWN));
  if (marked - taken > MOST_SHOWN) waiting[MOST_SHOWN - 1] = '…';

  let caption = share ? scoring.tooLarge : scoring.notSearched;
  if (isWhole) caption = search.sentence(visits, taken, language);
  return (
    <>
      <dl class="queue">
        <dt>{scoring.counted}</dt>
        <Cells places={counted} className="counted" />
        <dt>{scoring.queue}</dt>
        <Cells places={waiting} className="waiting" />
      </dl>
      <figcaption>{caption}</figcaption>
    </>
  );
}
