import type { MoveEvent, Point, ScoringStep, Turn, Visit } from '../../../../../common/engine';
import { coordinates } from '../../rolling';
import { READING } from '../../solving/passages';
import { type Compass, diceVariable, directionVariable, placeVariables, ROLLS } from '../../solving/rolling';
import type { Cue, Occasion, Passage, SearchCues } from '../../solving/solution';

export const COMPASS: Compass = { directions: ['east', 'south', 'west', 'north'], firstCode: 0 };

export const LINES = {
  read: READING,
  start: /dice = .1, .*\n.*\n.*/,
  lookAhead: /(?:range\(k\)|while \(k--).*\n.*/,
  reverse: /d \+ 2/,
  roll: /x \+= DX.*\n.*\n.*/,
  score: /b = board.*\n.*\n.*/,
  ifGreater: /dice\[BOTTOM\] > b/,
  clockwise: /d \+ 1/,
  ifLess: /dice\[BOTTOM\] < b/,
  anticlockwise: /d \+ 3/,
  print: /\(total\)|<< total/,

  inside: /return 1 <= x/,
  beginSearch: /visited(?: =|\()[\s\S]*?size = 0/,
  visit: /while .*q[\s\S]*?if \(?same/,
  join: /visited\[nx\]\[ny\] = .*\n.*/,
  endSearch: /return size/,
};

const TURNS: Record<Turn, Passage[]> = {
  clockwise: [LINES.ifGreater, LINES.clockwise],
  anticlockwise: [LINES.ifGreater, LINES.ifLess, LINES.anticlockwise],
  straight: [LINES.ifGreater, LINES.ifLess],
};

function rollCue({ bounced, travel, landed }: MoveEvent): Cue {
  return {
    lines: bounced ? [LINES.roll] : [LINES.lookAhead, LINES.roll],
    called: bounced ? ROLLS[travel] : [LINES.inside, ...ROLLS[travel]],
    variables: [directionVariable(COMPASS, travel), ...placeVariables(landed.at, 1), diceVariable(landed.die)],
  };
}

function beatCue({ step, beat }: Occasion<ScoringStep>): Cue {
  const { state, event, total } = step;
  const heading = directionVariable(COMPASS, state.heading);
  if (!event) {
    return {
      lines: [LINES.read, LINES.start],
      variables: [heading, ...placeVariables(state.at, 1), diceVariable(state.die)],
    };
  }
  if (beat === 'bounce') {
    return {
      lines: [LINES.lookAhead, LINES.reverse],
      called: [LINES.inside],
      variables: [directionVariable(COMPASS, event.travel), ...placeVariables(event.before.at, 1)],
    };
  }
  if (beat === 'roll') return rollCue(event);

  const cell = { name: 'b', value: event.cell };
  if (beat === 'score') {
    const joining = event.regionSize > 1 ? [LINES.join] : [];
    return {
      lines: [LINES.score],
      called: [LINES.beginSearch, LINES.visit, LINES.inside, ...joining, LINES.endSearch],
      variables: [cell, { name: 'c', value: event.regionSize }, { name: 'total', value: BigInt(total) }],
    };
  }
  return { lines: TURNS[event.turn], variables: [{ name: 'dice[BOTTOM]', value: state.die.bottom }, cell, heading] };
}

export function cue(occasion: Occasion<ScoringStep>): Cue {
  const { step, beat, isLastStep } = occasion;
  const own = beatCue(occasion);
  const prints = isLastStep && (beat === 'turn' || beat === 'start');
  if (!prints) return own;
  return {
    lines: [...own.lines, LINES.print],
    variables: [...own.variables, { name: 'total', value: BigInt(step.total) }],
  };
}

/** How many cells are marked once `searched` have left the queue. The first is marked before any leaves. */
export const markedAfter = (visits: readonly Visit[], searched: number) => visits[searched - 1]?.marked ?? 1;

const joinedAt = (visits: readonly Visit[], searched: number) =>
  markedAfter(visits, searched) - markedAfter(visits, searched - 1);

const fromOne = ({ row, column }: Point): Point => ({ row: row + 1, column: column + 1 });

export const search: SearchCues<ScoringStep> = {
  beat: 'score',
  passages: [LINES.beginSearch, LINES.visit, LINES.join, LINES.inside],
  isWhole: (step, visits) => visits.length === step.event?.regionSize,

  cue(visits, searched) {
    const waiting = visits.slice(searched, markedAfter(visits, searched));
    const variables = [
      { name: 'size', value: searched },
      { name: 'q', value: waiting.map(({ at }) => fromOne(at)) },
    ];
    const taken = visits[searched - 1];
    if (!taken) return { lines: [LINES.beginSearch], variables };
    return {
      lines: joinedAt(visits, searched) ? [LINES.visit, LINES.join] : [LINES.visit],
      called: [LINES.inside],
      variables: [...placeVariables(taken.at, 1, 'c'), ...variables],
    };
  },

  sentence(visits, searched, { scoring }) {
    const place = coordinates((visits[Math.max(0, searched - 1)] as Visit).at, 1);
    if (searched === 0) return scoring.searchBegins(place);
    if (searched === visits.length) return scoring.searchEnds(place, searched);
    return scoring.visits(place, joinedAt(visits, searched));
  },
};
