import { dieOf, type Patch } from '../../../../common/engine';
import type { OwnState } from '../../../../common/judge';
import { cellAt, samePoint } from '../../scene/board';
import type { StepOf } from '../descriptor';
import { type OwnRun, ownDie, ownPlace, UNKNOWN, valueAt } from '../own';

/** The program changes its own map. Where that was not found, the true one's numbers would be a false picture. */
function ownMap(map: Patch, { strays }: OwnState): Patch {
  const values = map.values.map((value, offset) => {
    const cell = cellAt(map.window, offset);
    return strays ? (strays.find((stray) => samePoint(stray, cell))?.value ?? value) : UNKNOWN;
  });
  return { ...map, values };
}

export const ownRun: OwnRun<StepOf<'copying'>> = {
  step(step, own) {
    const map = ownMap(step.map, own);
    const at = ownPlace(own, step.at, step.map);
    const die = ownDie(own);
    // Nothing says which face a wrong value is on, so only the right ones keep their colours.
    const origins = dieOf((face) => (die[face] === step.die[face] ? step.origins[face] : UNKNOWN));
    return { ...step, at, die, origins, cell: valueAt(map, at), event: undefined, map };
  },
};
