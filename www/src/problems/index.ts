// The list of problems. A new problem's presenter and examples are registered here.
import type { Problem, Run, Step, Window } from '../engine';
import type { Shape } from '../scene/shapes';
import { copying } from './copying';
import { COPYING_EXAMPLES } from './copying/examples';
import { Moment } from './moment';
import type { Presenter } from './presenter';
import { scoring } from './scoring';
import { SCORING_EXAMPLES } from './scoring/examples';
import type { Shot } from './shot';
import { stacking } from './stacking';
import { STACKING_EXAMPLES } from './stacking/examples';

const PRESENTERS: { [K in Step['kind']]: Presenter<Extract<Step, { kind: K }>> } = { copying, scoring, stacking };

export const presenterOf = (step: Step): Presenter => PRESENTERS[step.kind];

export const momentOf = (step: Step, phase: number, tower: number | undefined) =>
  new Moment(step, presenterOf(step).beats(step, tower), phase, tower);

/** A run's frame, as a pure function of the moment and how it is looked at. */
export function drawRun(run: Run, shot: Omit<Shot<Step>, 'look' | 'search'>, rival?: Run): Shape[] {
  const { step } = shot.moment;
  const lookAt = (played: Run) => (window: Window) => played.step(step.index, window);
  const search = () => run.regionSearch(step.index);
  return presenterOf(step).draw({ ...shot, search, look: lookAt(run), lookAtRival: rival && lookAt(rival) });
}

/** `obeysCommands`: its input lists commands, which change the map and each print a line. */
export const TABS = {
  '14499': {
    kind: 'copying',
    examples: COPYING_EXAMPLES,
    firstIndex: 0,
    obeysCommands: true,
    randomSize: { rows: 5, columns: 6, steps: 30 },
  },
  '23288': {
    kind: 'scoring',
    examples: SCORING_EXAMPLES,
    firstIndex: 1,
    obeysCommands: false,
    randomSize: { rows: 5, columns: 6, steps: 30 },
  },
  '2116': {
    kind: 'stacking',
    examples: STACKING_EXAMPLES,
    firstIndex: 1,
    obeysCommands: false,
    randomSize: { rows: 0, columns: 0, steps: 10 },
  },
} as const;

export type Tab = keyof typeof TABS;

/** Spelled out, since an object puts keys that look like numbers in rising order. */
export const TAB_ORDER: readonly Tab[] = ['14499', '23288', '2116'];
export const PROBLEMS: readonly Problem[] = [...TAB_ORDER, 'codetree'];

export const tabOf = (problem: Problem): Tab => (problem === 'codetree' ? '23288' : problem);
