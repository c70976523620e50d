import type { MoveEvent, Point, ScoringStep, Turn, Visit } from '../../../../../common/engine';
import { coordinates } from '../../rolling';
import { type Compass, diceVariable, directionVariable, placeVariables, ROLLS } from '../../solving/rolling';
import type { Cue, Occasion, Passage, SearchCues } from '../../solving/solution';
import { WORDS } from './words';

export const COMPASS: Compass = { directions: ['east', 'south', 'west', 'north'], firstCode: 0 };

const TURNS: Record<Turn, Passage[]> = {
  clockwise: ['ifGreater', 'clockwise'],
  anticlockwise: ['ifGreater', 'ifLess', 'anticlockwise'],
  straight: ['ifGreater', 'ifLess'],
};

function rollCue({ bounced, travel, landed }: MoveEvent): Cue {
  return {
    lines: bounced ? ['roll'] : ['lookAhead', 'roll'],
    called: bounced ? ROLLS[travel] : ['inside', ...ROLLS[travel]],
    variables: [directionVariable(COMPASS, travel), ...placeVariables(landed.at, 1), diceVariable(landed.die)],
  };
}

function beatCue({ step, beat }: Occasion<ScoringStep>): Cue {
  const { state, event, total } = step;
  const heading = directionVariable(COMPASS, state.heading);
  if (!event) {
    return {
      lines: ['read', 'start'],
      variables: [heading, ...placeVariables(state.at, 1), diceVariable(state.die)],
    };
  }
  if (beat === 'bounce') {
    return {
      lines: ['lookAhead', 'reverse'],
      called: ['inside'],
      variables: [directionVariable(COMPASS, event.travel), ...placeVariables(event.before.at, 1)],
    };
  }
  if (beat === 'roll') return rollCue(event);

  const cell = { name: 'b', value: event.cell };
  if (beat === 'score') {
    const joining = event.regionSize > 1 ? ['join'] : [];
    return {
      lines: ['score'],
      called: ['beginSearch', 'visit', 'inside', ...joining, 'endSearch'],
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
    lines: [...own.lines, 'print'],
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
  passages: ['beginSearch', 'visit', 'join', 'inside'],
  isWhole: (step, visits) => visits.length === step.event?.regionSize,

  cue(visits, searched) {
    const waiting = visits.slice(searched, markedAfter(visits, searched));
    const variables = [
      { name: 'size', value: searched },
      { name: 'q', value: waiting.map(({ at }) => fromOne(at)) },
    ];
    const taken = visits[searched - 1];
    if (!taken) return { lines: ['beginSearch'], variables };
    return {
      lines: joinedAt(visits, searched) ? ['visit', 'join'] : ['visit'],
      called: ['inside'],
      variables: [...placeVariables(taken.at, 1, 'c'), ...variables],
    };
  },

  sentence(visits, searched, language) {
    const scoring = WORDS[language];
    const place = coordinates((visits[Math.max(0, searched - 1)] as Visit).at, 1);
    if (searched === 0) return scoring.searchBegins(place);
    if (searched === visits.length) return scoring.searchEnds(place, searched);
    return scoring.visits(place, joinedAt(visits, searched));
  },
};
