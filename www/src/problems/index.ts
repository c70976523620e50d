// The page's list of problems. A new one also joins the two catalogues in words/.
import type { Problem, Run, Step, Window } from '../../../common/engine';
import type { Shape } from '../scene/shapes';
import type { Words } from '../words';
import type { Beat } from './beat';
import { copying } from './copying';
import type { Descriptor, Scene } from './descriptor';
import { Moment } from './moment';
import { scoring } from './scoring';
import type { Shot } from './shot';
import { stacking } from './stacking';
import { phaseAt, type Time } from './timeline';

export const PROBLEMS: readonly [Descriptor, ...Descriptor[]] = [copying, scoring, stacking];

/** What a first visit plays: its die shows a different number on every face. */
export const FIRST_PROBLEM: Descriptor = scoring;

export const problemOf = (edition: Problem) =>
  PROBLEMS.find(({ id, editions }) => id === edition || editions?.includes(edition)) as Descriptor;

export const problemOfStep = (step: Step) => PROBLEMS.find(({ kind }) => kind === step.kind) as Descriptor;

/** What a run shows at a time. Playback and saved pictures both come from this. */
export function momentAt(run: Run, time: Time, pickedTower?: number): Moment {
  const step = run.step(time.step);
  const problem = problemOfStep(step);
  const tower = problem.towerOf?.(step, pickedTower);
  const beats = problem.beats(step, tower);
  return new Moment(step, beats, phaseAt(beats, time), tower);
}

/** A run's frame, as a pure function of the moment and how it is looked at. */
export function drawRun(scene: Scene, run: Run, shot: Omit<Shot<Step>, 'stepIn' | 'search'>, rival?: Run): Shape[] {
  const { step } = shot.moment;
  const stepOf = (played: Run) => (window: Window) => played.step(step.index, window);
  const search = () => run.regionSearch(step.index);
  const stepAt = (index: number) => run.step(index);
  return scene.draw({ ...shot, search, stepAt, stepIn: stepOf(run), rivalStepIn: rival && stepOf(rival) });
}

export function nameOfBeat(beat: Beat, step: Step, words: Words): string {
  const names: Partial<Record<string, string>> = words[step.kind].beats;
  return names[beat.kind] ?? '';
}
