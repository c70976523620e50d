// Where two runs of one input differ, by the engine's observations.
import type { Run } from '../../../common/engine';
import type { Words } from '../words';
import type { Descriptor } from './descriptor';
import { momentAt } from './index';
import type { Moment } from './moment';
import { endOf } from './timeline';

function differencesAt(run: Run, rival: Run, step: number) {
  const theirs = rival.observe(step);
  return run.observe(step).filter(({ value }, index) => value !== theirs[index]?.value);
}

/** Undefined where the steps do not have the same beats, and so differ as wholes. */
function firstDifferingBeat(right: Moment, wrong: Moment, problem: Descriptor, words: Words): number | undefined {
  if (right.beats.length !== wrong.beats.length) return undefined;
  const shown = (moment: Moment) => JSON.stringify([moment.beat.to, problem.facts(moment, words)]);
  const index = right.beats.findIndex((_, beat) => shown(right.at(beat + 1)) !== shown(wrong.at(beat + 1)));
  return index < 0 ? undefined : index;
}

/** The beat of a step that first differs and, among towers that do, the winning one if it is there. */
export function partingOf(run: Run, rival: Run, step: number, problem: Descriptor, words: Words) {
  const best = momentAt(run, endOf(step)).tower;
  const towers = differencesAt(run, rival, step).map(({ tower }) => tower);
  const tower = towers.includes(best) ? best : towers[0];
  const right = momentAt(run, endOf(step), tower);
  const wrong = momentAt(rival, endOf(step), tower);
  return { tower, beat: firstDifferingBeat(right, wrong, problem, words) };
}
