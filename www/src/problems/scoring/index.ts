import { type Die, dieOf, type ScoringStep } from '../../../../common/engine';
import { SideNet } from '../../scene/Net';
import { type Beats, stillBeat } from '../beat';
import type { Column, Descriptor, StepOf } from '../descriptor';
import { mapEditing } from '../map-editing';
import { ARRIVAL } from '../moment';
import { coordinates, ROLL_MS } from '../rolling';
import { CycleNote } from './CycleNote';
import { SCORING_EXAMPLES } from './examples';
import { headingAt } from './heading';
import { draw } from './scene';

/** Time to see the region fill cell by cell. */
const floodMs = (cells: number) => Math.min(450 + 130 * cells, 1500);

/** The values in the order of their colours, in opposite pairs. */
const BY_COLOUR = [1, 6, 5, 2, 3, 4];
const coloursOf = (die: Die) => dieOf((face) => BY_COLOUR.indexOf(die[face]));

function beats({ state, event, total }: ScoringStep): Beats {
  if (!event) return [stillBeat('start', state.die, coloursOf(state.die), (words) => words.scoring.start(state.die))];
  const { before, landed, tumble, spin } = event;
  const onward: Beats = [
    {
      kind: 'roll',
      from: before.die,
      colours: coloursOf(before.die),
      turns: tumble ? [{ motion: tumble, to: landed.die }] : [],
      to: landed.die,
      ms: ROLL_MS,
      sentence: (words) => words.scoring.roll(event, coordinates(state.at, 1)),
    },
    {
      ...stillBeat('score', landed.die, coloursOf(landed.die), (words) => words.scoring.score(event, total)),
      ms: floodMs(event.regionSize),
    },
    {
      kind: 'turn',
      from: landed.die,
      colours: coloursOf(landed.die),
      turns: spin ? [{ motion: spin, to: state.die }] : [],
      to: state.die,
      sentence: (words) => words.scoring.turn(event),
    },
  ];
  return event.bounced
    ? [stillBeat('bounce', before.die, coloursOf(before.die), (words) => words.scoring.bounce(event)), ...onward]
    : onward;
}

export const scoring: Descriptor<StepOf<'scoring'>> = {
  id: '23288',
  editions: ['codetree'],
  squareEditions: ['codetree'],
  kind: 'scoring',
  examples: SCORING_EXAMPLES,
  randomSize: { rows: 5, columns: 6, steps: 30 },
  beats,
  Strip: CycleNote,
  Net: ({ moment, ...rest }) => SideNet({ pose: moment.pose, ...rest }),
  editing: mapEditing(1),
  // A first visit shows this problem, so its scene comes with the page.
  scene: async () => ({ draw }),
  quizzer: async () => (await import('./questions')).questions,
  lesson: async () => (await import('./lesson')).lesson,
  solution: async () => (await import('./solution')).solution,
  ownRun: async () => (await import('./own')).ownRun,

  tableRow(moment, words, faces) {
    const { event } = moment.step;
    const score = {
      label: words.scoring.beats.score,
      value: event ? `${event.cell} × ${event.regionSize} = ${event.score}` : '',
    };
    const facts: Column[] = scoring.facts(moment, words);
    return [...faces, ...facts.toSpliced(-1, 0, score)];
  },

  facts(moment, words) {
    const { state, event, cell, cellBefore, total, totalBefore } = moment.step;
    const hasLanded = moment.progress('roll') > 0.5;
    const at = event && !hasLanded ? event.before.at : state.at;
    return [
      { id: 'position', label: words.scoring.position, value: coordinates(at, 1) },
      { id: 'cell', label: words.common.cell, value: String(hasLanded ? cell : cellBefore) },
      { id: 'heading', label: words.scoring.heading, value: words.common.faces[headingAt(moment)] },
      { id: 'total', label: words.scoring.total, value: moment.progress('score') < ARRIVAL ? totalBefore : total },
    ];
  },
};
