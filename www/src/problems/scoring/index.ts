import { type Die, dieOf, type ScoringStep } from '../../../../common/engine';
import type { Words } from '../../words';
import { type Beat, type BeatKind, type Beats, stillBeat } from '../beat';
import type { Descriptor, Fact, StepOf } from '../descriptor';
import { mapEditing } from '../map-editing';
import { ARRIVAL, type Moment } from '../moment';
import { bottomColumn, coordinates, ROLL_MS, stepColumn } from '../rolling';
import { Net } from '../rolling-scene';
import { SCORING_EXAMPLES } from './examples';
import { draw } from './scene';
import { headingAt } from './way';

/** Within the original limit on moves a plain loop does, and a note on the cycle is only a distraction. */
const MOST_PLAIN_MOVES = 1000;

/** Time to see the region fill cell by cell. */
const floodMs = (cells: number) => Math.min(450 + 130 * cells, 1500);

/** The values in the order of their colours, in opposite pairs. */
const BY_COLOUR = [1, 6, 5, 2, 3, 4];
const coloursOf = (die: Die) => dieOf((face) => BY_COLOUR.indexOf(die[face]));

function beats({ state, event, total }: ScoringStep): Beats {
  const beat = (kind: BeatKind, die: Die, sentence: Beat['sentence']) => stillBeat(kind, die, coloursOf(die), sentence);
  if (!event) return [beat('start', state.die, (words) => words.scoring.start(state.die))];
  const { before, landed, tumble, spin } = event;
  const roll = beat('roll', before.die, (words) => words.scoring.roll(event, coordinates(state.at, 1)));
  const turn = beat('turn', landed.die, (words) => words.scoring.turn(event));
  const onward: Beats = [
    { ...roll, turns: tumble ? [{ motion: tumble, to: landed.die }] : [], to: landed.die, ms: ROLL_MS },
    { ...beat('score', landed.die, (words) => words.scoring.score(event, total)), ms: floodMs(event.regionSize) },
    { ...turn, turns: spin ? [{ motion: spin, to: state.die }] : [], to: state.die },
  ];
  return event.bounced ? [beat('bounce', before.die, (words) => words.scoring.bounce(event)), ...onward] : onward;
}

function facts(moment: Moment<ScoringStep>, words: Words): [Fact, Fact, Fact, Fact] {
  const { state, event, cell, cellBefore, total, totalBefore } = moment.step;
  const hasLanded = moment.progress('roll') > 0.5;
  const at = event && !hasLanded ? event.before.at : state.at;
  return [
    { id: 'position', label: words.common.position, value: coordinates(at, 1) },
    { id: 'cell', label: words.stage.cell, value: String(hasLanded ? cell : cellBefore) },
    { id: 'heading', label: words.stage.heading, value: words.common.faces[headingAt(moment)] },
    { id: 'total', label: words.scoring.total, value: moment.progress('score') < ARRIVAL ? totalBefore : total },
  ];
}

export const scoring: Descriptor<StepOf<'scoring'>> = {
  id: '23288',
  editions: ['codetree'],
  squareEditions: ['codetree'],
  kind: 'scoring',
  examples: SCORING_EXAMPLES,
  randomSize: { rows: 5, columns: 6, steps: 30 },
  beats,
  strip: { isNeeded: (steps) => steps > MOST_PLAIN_MOVES, load: () => import('./CycleNote') },
  hasFaceArray: true,
  editing: mapEditing(1),
  // A first visit shows this problem, so its scene comes with the page.
  scene: async () => ({ draw, Net }),
  quizzer: async () => (await import('./questions')).questions,
  lesson: async () => (await import('./lesson')).lesson,
  solution: async () => (await import('./solution')).solution,
  ownRun: async () => (await import('./own')).ownRun,

  facts,
  tableRow(moment, words) {
    const { event } = moment.step;
    const [position, cell, heading, total] = facts(moment, words);
    const score = event && moment.progress('score') >= ARRIVAL ? String(event.score) : '';
    return [
      stepColumn(moment.step, words),
      position,
      heading,
      bottomColumn(moment, words),
      cell,
      { label: words.stage.score, value: score },
      total,
    ];
  },

  pushed({ step: { index, event } }, direction, stepAt) {
    const next = stepAt(index + 1);
    if (next.index === index) return { refusal: (words) => words.common.noStepLeft };
    // At a wall it has two ways of its own: the one that it heads, and the one that it then goes.
    if (direction === next.event?.before.heading || direction === next.event?.travel) return {};
    return { refusal: (words) => (event ? words.scoring.turn(event) : words.scoring.start(stepAt(0).state.die)) };
  },
};
