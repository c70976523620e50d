import type { CopyingStep, Step } from '../../engine';
import { samePoint } from '../../scene/board';
import { type Beat, stillBeat } from '../beat';
import { ARRIVAL, type Moment } from '../moment';
import { digitChoices, type Presenter } from '../presenter';
import { coordinates } from '../rolling';
import { draw } from './scene';

function beats({ at, die, event, lines }: CopyingStep): [Beat, ...Beat[]] {
  const place = coordinates(at, 0);
  if (!event) return [stillBeat('start', die, (words) => words.copying.start(place))];

  const { command, dieBefore, tumble, rolled, exchange } = event;
  const turns = tumble ? [{ motion: tumble, to: rolled }] : [];
  const motion = { from: dieBefore, turns, to: rolled };
  const rest: Beat[] = [];
  if (exchange) {
    const sentence: Beat['sentence'] = (words) => words.copying.exchange(exchange, rolled.bottom);
    rest.push({ kind: 'copy', from: rolled, turns: [], to: die, sentence });
  }
  if (command.printed !== undefined) rest.push(stillBeat('print', die, (words) => words.copying.print(die.top, lines)));

  if (exchange)
    return [{ kind: 'roll', ...motion, sentence: (words) => words.copying.roll(command, place, !!tumble) }, ...rest];
  const effect = tumble ? 'rolls' : samePoint(event.from, at) ? 'none' : 'leaves';
  return [{ kind: 'wall', ...motion, sentence: (words) => words.copying.blocked(command, effect, place) }, ...rest];
}

/** A step's own line only counts once its last beat begins. */
export const linesPrinted = (moment: Moment, { lines }: CopyingStep) => (moment.progress('print') ? lines : lines - 1);

export const copying: Presenter<Extract<Step, { kind: 'copying' }>> = {
  beats,
  draw,

  facts(moment, words) {
    const { at, event } = moment.step;
    const { exchange } = event ?? {};
    const landed = moment.progress('roll') > 0.5;
    const cell = moment.progress('copy') < ARRIVAL ? exchange?.cellBefore : exchange?.cell;
    return [
      { label: words.copying.position, value: coordinates(event && !landed ? event.from : at, 0) },
      { label: words.page.cell, value: String((landed ? cell : undefined) ?? '–') },
      { label: words.copying.linesPrinted, value: words.number(linesPrinted(moment, moment.step)) },
    ];
  },

  question(_before, { index, die, event, largestValue }) {
    const exchange = event?.exchange;
    const about = exchange ? (['top', 'bottom', 'cell'] as const)[index % 3] : undefined;
    const answer = about === 'cell' ? exchange?.cell : die[about ?? 'top'];
    return {
      prompt: (words) => (event ? words.copying.question(event.command, about ?? 'top') : ''),
      answer: String(answer),
      shownBy: !about ? 'wall' : about === 'top' ? 'print' : 'copy',
      ...(largestValue <= 9 && { choices: digitChoices(0, 9) }),
    };
  },
};
