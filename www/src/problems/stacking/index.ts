import type { Die, StackingStep } from '../../../../common/engine';
import { faceText } from '../../scene/pose';
import { type Beats, stillBeat } from '../beat';
import type { Descriptor, StepOf } from '../descriptor';
import { ARRIVAL } from '../moment';
import { editing } from './editing';
import { STACKING_EXAMPLES } from './examples';
import { LetterNet, Net, Pairs } from './LetterNet';
import { TowerList } from './TowerList';
import { coloursOf, sumOf, watchedTower } from './towers';

function beats(step: StackingStep, picked: number | undefined): Beats {
  const { index, net, folded } = step;
  const { placement, firstBottom, sum, tried } = watchedTower(step, picked);
  const colours = (die: Die) => coloursOf(die, net);
  if (!placement) return [stillBeat('start', folded, colours(folded), (words) => words.stacking.start(firstBottom))];
  if (!tried) return [stillBeat('arrive', folded, colours(folded), (words) => words.stacking.untried(firstBottom))];
  const { arrives, tips, tipped, spins, placed, counted } = placement;
  return [
    stillBeat('arrive', arrives, colours(arrives), (words) => words.stacking.arrive(String(index), net.join(' '))),
    {
      kind: 'tip',
      from: arrives,
      colours: colours(arrives),
      turns: tips,
      to: tipped,
      sentence: (words) => words.stacking.tip(tipped, index === 1),
    },
    {
      kind: 'face',
      from: tipped,
      colours: colours(tipped),
      turns: spins,
      to: placed,
      sentence: (words) => words.stacking.face(placed),
    },
    stillBeat('add', placed, colours(placed), (words) => words.stacking.add(counted, faceText(sum))),
  ];
}

export const stacking: Descriptor<StepOf<'stacking'>> = {
  id: '2116',
  kind: 'stacking',
  examples: STACKING_EXAMPLES,
  randomSize: { rows: 0, columns: 0, steps: 10 },
  towerOf: (step, picked) => watchedTower(step, picked).firstBottom,
  beats,
  Strip: TowerList,
  Net,
  Legend: Pairs,
  NextDie: LetterNet,
  editing,
  scene: () => import('./scene'),
  quizzer: async () => (await import('./questions')).questions,
  lesson: async () => (await import('./lesson')).lesson,
  solution: async () => (await import('./solution')).solution,
  ownRun: async () => (await import('./own')).ownRun,

  tableRow(moment, words) {
    const { placement, sum } = watchedTower(moment.step, moment.tower);
    const { faces } = words.common;
    return [
      { label: 'A–F', value: placement ? moment.step.net.join(' ') : '' },
      { label: faces.bottom, value: String(placement?.placed.bottom ?? '') },
      { label: faces.top, value: String(placement?.placed.top ?? '') },
      { label: words.stacking.bestSide, value: String(placement?.counted ?? '') },
      { label: words.stacking.sum, value: String(sum) },
    ];
  },

  facts(moment, words) {
    const tower = watchedTower(moment.step, moment.tower);
    const bottom = tower.placement?.placed.bottom ?? tower.firstBottom;
    const sum = sumOf(tower, moment.progress('add') >= ARRIVAL);
    const ifBuilt = (value: number) => (tower.tried ? String(value) : '–');
    return [
      { id: 'position', label: words.stacking.level, value: ifBuilt(moment.step.index) },
      { id: 'cell', label: words.stacking.standsOn, value: ifBuilt(bottom) },
      { id: 'total', label: words.stacking.sum, value: ifBuilt(sum) },
    ];
  },
};
