// Places in a solution's run, in the order that its programs reach them.
import type { Run, Visit } from '../../../../common/engine';
import { momentAt } from '..';
import type { Moment } from '../moment';
import { endOf } from '../timeline';
import { passagesOf } from './passages';
import type { Cue, Passage, Solution } from './solution';

/** A line is looked for this many steps ahead, which covers every input within the original limits. */
export const MOST_STEPS_AHEAD = 1000;

export interface RunPosition {
  tower: number | undefined;
  step: number;
  beat: number;
  /** Within the beat's search, how many cells have left the queue. */
  searched?: number | undefined;
}

export function cueOfBeat(solution: Solution, whole: Moment, beat: number, lastStep: number): Cue {
  const { step, tower, beats } = whole;
  return solution.cue({ step, tower, beat: (beats[beat] ?? beats[0]).kind, isLastStep: step.index === lastStep });
}

/** The visits of a beat's search, where it has one that can be stepped through. */
export function visitsOfBeat({ search }: Solution, whole: Moment, beat: number, visitsOfStep: () => Visit[]) {
  if (!search || whole.beats[beat]?.kind !== search.beat) return undefined;
  const visits = visitsOfStep();
  return search.isWhole(whole.step, visits) ? visits : undefined;
}

function* range(from: number, to: number): Generator<number> {
  for (let value = from; value <= to; value++) yield value;
}

/** The rest of this pass through the steps, the other towers' passes, and then this one again. */
function* stepsFrom({ tower, step }: RunPosition, solution: Solution, lastStep: number, onlyEnds: boolean) {
  const towers: readonly (number | undefined)[] = solution.towers ?? [tower];
  for (const pass of range(0, towers.length)) {
    const first = pass === 0 ? step : 0;
    const steps = onlyEnds ? new Set([first, lastStep]) : range(first, Math.min(lastStep, first + MOST_STEPS_AHEAD));
    const passTower = towers[(towers.indexOf(tower) + pass) % towers.length];
    for (const index of steps) yield { tower: passTower, step: index, isFirst: pass === 0 && index === step };
    // What lies further on is unknown, so going round to the start might skip a nearer beat.
    if (!onlyEnds && first + MOST_STEPS_AHEAD < lastStep) return;
  }
}

/** The next position that runs a passage, going round to the start after the end. */
export function nextPosition(
  solution: Solution,
  run: Run,
  from: RunPosition,
  passage: Passage,
): RunPosition | undefined {
  const lastStep = run.summary().steps;
  const runs = (cue: Cue | undefined) => !!cue && passagesOf(cue).includes(passage);
  const onlyEnds = solution.outsideLoop.includes(passage);

  for (const { tower, step, isFirst } of stepsFrom(from, solution, lastStep, onlyEnds)) {
    const whole = momentAt(run, endOf(step), tower);
    for (const beat of range(isFirst ? from.beat : 0, whole.beats.length - 1)) {
      if (!runs(cueOfBeat(solution, whole, beat, lastStep))) continue;
      const isHere = isFirst && beat === from.beat;
      const visits = visitsOfBeat(solution, whole, beat, () => run.regionSearch(step));
      const firstSearched = isHere ? (from.searched ?? -1) + 1 : 0;
      for (const searched of range(firstSearched, visits?.length ?? -1)) {
        if (visits && runs(solution.search?.cue(visits, searched))) return { tower, step, beat, searched };
      }
      // A beat ends after its search, so it still lies ahead of a position within that.
      const isAhead = !isHere || from.searched !== undefined;
      const isOnlyInSearch = !!visits && solution.search?.passages.includes(passage);
      if (isAhead && !isOnlyInSearch) return { tower, step, beat };
    }
  }
  return undefined;
}
