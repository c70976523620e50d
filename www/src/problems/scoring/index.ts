import type { ScoringStep, Step, Turn } from '../../engine';
import { type Beat, stillBeat } from '../beat';
import { ARRIVAL } from '../moment';
import { type Choice, digitChoices, type Presenter } from '../presenter';
import { coordinates } from '../rolling';
import { draw } from './scene';

function beats({ state, event, total }: ScoringStep): [Beat, ...Beat[]] {
  if (!event) return [stillBeat('start', state.die, (words) => words.scoring.start(state.die))];
  const { before, landed, tumble, spin } = event;
  const onward: [Beat, ...Beat[]] = [
    {
      kind: 'roll',
      from: before.die,
      turns: tumble ? [{ motion: tumble, to: landed.die }] : [],
      to: landed.die,
      sentence: (words) => words.scoring.roll(event, coordinates(state.at, 1)),
    },
    stillBeat('score', landed.die, (words) => words.scoring.score(event, words.number(BigInt(total)))),
    {
      kind: 'turn',
      from: landed.die,
      turns: spin ? [{ motion: spin, to: state.die }] : [],
      to: state.die,
      sentence: (words) => words.scoring.turn(event),
    },
  ];
  return event.bounced ? [stillBeat('bounce', before.die, (words) => words.scoring.bounce(event)), ...onward] : onward;
}

const turnChoice = (turn: Turn, key: string): Choice => ({
  value: turn,
  key,
  label: (words) => words.scoring.turns[turn],
});
const TURN_CHOICES = [
  turnChoice('anticlockwise', 'ArrowLeft'),
  turnChoice('straight', 'ArrowUp'),
  turnChoice('clockwise', 'ArrowRight'),
];

export const scoring: Presenter<Extract<Step, { kind: 'scoring' }>> = {
  beats,
  draw,

  facts(moment, words) {
    const { state, event, total, totalBefore } = moment.step;
    const landed = moment.progress('roll') > 0.5;
    const bounced = moment.progress('bounce') > 0.5;
    const heading =
      !event || moment.progress('turn') > 0.5 ? state.heading : (bounced ? event.landed : event.before).heading;
    return [
      { label: words.scoring.position, value: coordinates(event && !landed ? event.before.at : state.at, 1) },
      { label: words.page.cell, value: String((landed ? event?.cell : undefined) ?? '–') },
      { label: words.scoring.heading, value: words.page.faces[heading] },
      {
        label: words.scoring.total,
        value: words.number(BigInt(moment.progress('score') < ARRIVAL ? totalBefore : total)),
      },
    ];
  },

  question(before, { index, state, event }) {
    // The region that is already lit up would give its size away.
    if (event && index % 3 === 2 && event.cell !== before.event?.cell) {
      return { prompt: (words) => words.scoring.questions.region, answer: String(event.regionSize), shownBy: 'score' };
    }
    if (event && index % 3 !== 1) {
      return {
        prompt: (words) => words.scoring.questions.turn,
        answer: event.turn,
        shownBy: 'turn',
        choices: TURN_CHOICES,
      };
    }
    return {
      prompt: (words) => words.scoring.questions.bottom,
      answer: String(state.die.bottom),
      shownBy: 'roll',
      choices: digitChoices(1, 6),
    };
  },
};
