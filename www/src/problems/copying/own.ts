import { dieOf } from '../../../../common/engine';
import type { StepOf } from '../descriptor';
import { type OwnRun, ownDie, ownMap, ownPlace, UNKNOWN, valueAt } from '../own';

export const ownRun: OwnRun<StepOf<'copying'>> = {
  step(step, own) {
    // The program changes its own map. Where that was not found, the true one's numbers would be a false picture.
    const map = own.strays ? ownMap(own, step.map) : { ...step.map, values: step.map.values.map(() => UNKNOWN) };
    const at = ownPlace(own, step.at, step.map);
    const die = ownDie(own);
    // Nothing says which face a wrong value is on, so only the right ones keep their colours.
    const origins = dieOf((face) => (die[face] === step.die[face] ? step.origins[face] : UNKNOWN));
    return { ...step, at, die, origins, cell: valueAt(map, at), event: undefined, map };
  },
};
