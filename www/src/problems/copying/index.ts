import { type CopyingStep, dieOf, FACES, type Motion, sourcesOf } from '../../../../common/engine';
import { ARROWS } from '../../../../common/words/symbols';
import { samePoint } from '../../scene/board';
import type { Colouring } from '../../scene/pose';
import type { Words } from '../../words';
import { type Beat, type Beats, stillBeat } from '../beat';
import type { Descriptor, Fact, StepOf } from '../descriptor';
import { mapEditing } from '../map-editing';
import { ARRIVAL, type Moment } from '../moment';
import { bottomColumn, coordinates, ROLL_MS, stepColumn } from '../rolling';
import { COPYING_EXAMPLES } from './examples';

/** Time for a value to be seen leaving and arriving. */
const COPY_MS = 1400;

function beforeTurn(colours: Colouring, motion: Motion): Colouring {
  const sources = FACES.map(sourcesOf(motion));
  return dieOf((face) => colours[FACES[sources.indexOf(face)] ?? face]);
}

/** A face has the colour of the side that it started on. */
function beats({ at, die, origins, event, lines }: CopyingStep): Beats {
  const place = coordinates(at, 0);
  if (!event) return [stillBeat('start', die, origins, (words) => words.copying.start(place))];

  const { command, dieBefore, tumble, rolled, exchange } = event;
  const turns = tumble ? [{ motion: tumble, to: rolled }] : [];
  const colours = tumble ? beforeTurn(origins, tumble) : origins;
  const motion = { from: dieBefore, colours, turns, to: rolled, ms: ROLL_MS };
  const rest: Beat[] = [];
  if (exchange) {
    const sentence: Beat['sentence'] = (words) => words.copying.exchange(exchange, rolled.bottom);
    rest.push({ kind: 'copy', from: rolled, colours: origins, turns: [], to: die, sentence, ms: COPY_MS });
  }
  if (command.printed !== undefined)
    rest.push(stillBeat('print', die, origins, (words) => words.copying.print(die.top, lines)));

  if (exchange)
    return [{ kind: 'roll', ...motion, sentence: (words) => words.copying.roll(command, place, !!tumble) }, ...rest];
  const effect = tumble ? 'rolls' : samePoint(event.from, at) ? 'none' : 'leaves';
  return [{ kind: 'wall', ...motion, sentence: (words) => words.copying.blocked(command, effect, place) }, ...rest];
}

/** A step's own line only counts once its last beat begins. */
const linesPrinted = (moment: Moment<CopyingStep>) => moment.step.lines - (moment.progress('print') ? 0 : 1);

/** The cell under the die: the one it left, then the one it landed on, before and after the copy. */
function cellAt(moment: Moment<CopyingStep>): number | undefined {
  const { cell, event } = moment.step;
  if (moment.progress('roll') <= 0.5) return event?.fromCell;
  return moment.progress('copy') < ARRIVAL ? event?.exchange?.cellBefore : cell;
}

function facts(moment: Moment<CopyingStep>, words: Words): [Fact, Fact, Fact] {
  const { at, event } = moment.step;
  const hasLanded = moment.progress('roll') > 0.5;
  return [
    { id: 'position', label: words.common.position, value: coordinates(event && !hasLanded ? event.from : at, 0) },
    { id: 'cell', label: words.stage.cell, value: String(cellAt(moment) ?? '–') },
    { id: 'total', label: words.copying.linesPrinted, value: String(linesPrinted(moment)) },
  ];
}

export const copying: Descriptor<StepOf<'copying'>> = {
  id: '14499',
  kind: 'copying',
  examples: COPYING_EXAMPLES,
  randomSize: { rows: 5, columns: 6, steps: 30 },
  beats,
  linesPrinted,
  strip: { isNeeded: (_steps, hasTable) => !hasTable, load: () => import('./Commands') },
  hasFaceArray: true,
  // The cells change as the die goes, so they are edited as they stand at the start.
  editing: { ...mapEditing(0), shownAt: () => 0, hasStart: true },
  scene: () => import('./scene'),
  quizzer: async () => (await import('./questions')).questions,
  lesson: async () => (await import('./lesson')).lesson,
  solution: async () => (await import('./solution')).solution,
  ownRun: async () => (await import('./own')).ownRun,

  facts,
  tableRow(moment, words) {
    const command = moment.step.event?.command;
    const [position, cell, lines] = facts(moment, words);
    return [
      stepColumn(moment.step, words),
      { label: words.copying.commandName, value: command ? `${command.code} ${ARROWS[command.direction]}` : '' },
      position,
      bottomColumn(moment, words),
      cell,
      { label: words.common.output, value: command && moment.progress('print') ? String(command.printed ?? '–') : '' },
      lines,
    ];
  },

  pushed({ step: { index, nearby } }, direction) {
    const next = nearby.find(({ step }) => step === index + 1);
    if (next?.direction === direction) return {};
    return {
      edit: { insertRoll: { after: index, direction } },
      refusal: (words) => (next ? words.copying.nextIs(next) : words.common.noStepLeft),
    };
  },
};
