import type { Die, StackingStep } from '../../../../common/engine';
import { afterTurn, faceText } from '../../scene/pose';
import type { Words } from '../../words';
import { type Beat, type BeatKind, type Beats, stillBeat } from '../beat';
import type { Descriptor, Fact, StepOf } from '../descriptor';
import { ARRIVAL, type Moment } from '../moment';
import { editing } from './editing';
import { STACKING_EXAMPLES } from './examples';
import { coloursOf, sumOf, watchedTower } from './towers';

function beats(step: StackingStep, picked: number | undefined): Beats {
  const { index, net, folded } = step;
  const { placement, firstBottom, sum, tried } = watchedTower(step, picked);
  const beat = (kind: BeatKind, die: Die, say: Beat['sentence']) => stillBeat(kind, die, coloursOf(die, net), say);
  if (!placement) return [beat('start', folded, (words) => words.stacking.start(firstBottom))];
  if (!tried) return [beat('arrive', folded, (words) => words.stacking.untried(firstBottom))];
  const { arrives, tips, tipped, spins, placed, counted } = placement;
  return [
    beat('arrive', arrives, (words) => words.stacking.arrive(String(index), net.join(' '))),
    { ...beat('tip', arrives, (words) => words.stacking.tip(tipped, index === 1)), turns: tips, to: tipped },
    { ...beat('face', tipped, (words) => words.stacking.face(placed)), turns: spins, to: placed },
    beat('add', placed, (words) => words.stacking.add(counted, faceText(sum))),
  ];
}

function facts(moment: Moment<StackingStep>, words: Words): [Fact, Fact, Fact] {
  const tower = watchedTower(moment.step, moment.tower);
  const bottom = tower.placement?.placed.bottom ?? tower.firstBottom;
  const isPlaced = moment.progress('add') >= ARRIVAL;
  const ifBuilt = (value: number) => (tower.tried ? String(value) : '–');
  return [
    { id: 'position', label: words.stacking.level, value: ifBuilt(moment.step.index - (isPlaced ? 0 : 1)) },
    { id: 'cell', label: words.common.faces.bottom, value: ifBuilt(bottom) },
    { id: 'total', label: words.stacking.sum, value: ifBuilt(sumOf(tower, isPlaced)) },
  ];
}

export const stacking: Descriptor<StepOf<'stacking'>> = {
  id: '2116',
  kind: 'stacking',
  examples: STACKING_EXAMPLES,
  randomSize: { rows: 0, columns: 0, steps: 10 },
  towerOf: (step, picked) => watchedTower(step, picked).firstBottom,
  beats,
  hasFaceArray: false,
  editing,
  scene: () => import('./scene'),
  quizzer: async () => (await import('./questions')).questions,
  lesson: async () => (await import('./lesson')).lesson,
  solution: async () => (await import('./solution')).solution,
  ownRun: async () => (await import('./own')).ownRun,

  facts,
  tableRow(moment, words) {
    const { placement } = watchedTower(moment.step, moment.tower);
    const [placed, bottom, sum] = facts(moment, words);
    const after = (beat: BeatKind, value: number | undefined) => String((moment.progress(beat) === 1 && value) || '');
    return [
      placed,
      { label: 'A–F', value: placement ? moment.step.net.join(' ') : '' },
      bottom,
      { label: words.common.faces.top, value: after('tip', placement?.placed.top) },
      { label: words.stacking.bestSide, value: after('face', placement?.counted) },
      sum,
    ];
  },

  pushed({ step, tower }, direction, stepAt) {
    const first = watchedTower(stepAt(Math.min(1, step.index)), tower).placement?.placed ?? step.folded;
    return { tower: { first, bottom: afterTurn(first, direction).bottom } };
  },
};
