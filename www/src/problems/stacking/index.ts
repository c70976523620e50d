import type { StackingStep, Step } from '../../engine';
import { type Beat, stillBeat } from '../beat';
import { ARRIVAL } from '../moment';
import { digitChoices, type Presenter } from '../presenter';
import { draw } from './scene';
import { sumOf, watchedTower } from './towers';

function beats(step: StackingStep, picked: number | undefined): [Beat, ...Beat[]] {
  const { index, net, folded } = step;
  const { placement, firstBottom, sum, tried } = watchedTower(step, picked);
  if (!placement) return [stillBeat('start', folded, (words) => words.stacking.start(firstBottom))];
  if (!tried) return [stillBeat('arrive', folded, (words) => words.stacking.untried(firstBottom))];
  const { arrives, tips, tipped, spins, placed, counted } = placement;
  return [
    stillBeat('arrive', arrives, (words) => words.stacking.arrive(words.number(index), net.join(' '))),
    {
      kind: 'tip',
      from: arrives,
      turns: tips,
      to: tipped,
      sentence: (words) => words.stacking.tip(tipped, index === 1),
    },
    { kind: 'face', from: tipped, turns: spins, to: placed, sentence: (words) => words.stacking.face(placed) },
    stillBeat('add', placed, (words) => words.stacking.add(counted, words.number(sum))),
  ];
}

export const stacking: Presenter<Extract<Step, { kind: 'stacking' }>> = {
  beats,
  draw,

  facts(moment, words) {
    const tower = watchedTower(moment.step, moment.tower);
    return [
      { label: words.stacking.firstBottom, value: String(tower.firstBottom) },
      {
        label: words.stacking.sum,
        value: tower.tried ? words.number(sumOf(tower, moment.progress('add') >= ARRIVAL)) : '–',
      },
    ];
  },

  question(_before, next, picked) {
    const { placement, firstBottom } = watchedTower(next, picked);
    const about = next.index % 4 === 0 ? 'side' : 'top';
    return {
      prompt: (words) => words.stacking.question(about, placement?.placed.bottom ?? firstBottom, next.index === 1),
      answer: String(about === 'side' ? placement?.counted : placement?.placed.top),
      shownBy: about === 'side' ? 'face' : 'tip',
      choices: digitChoices(1, 6),
      net: next.net,
    };
  },
};
