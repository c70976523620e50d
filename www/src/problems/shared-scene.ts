// What every problem's scene draws the same way.
import { type Die, FACES } from '../../../common/engine';
import type { Lens } from '../scene/camera';
import { stageAreas } from '../scene/close-up';
import { type Cube, drawCube } from '../scene/cube';
import { ease } from '../scene/motion';
import type { Palette } from '../scene/palette';
import { panel, partOf, type Shape } from '../scene/shapes';
import type { NetPlan } from '../scene/unfolding';
import type { Shot } from './shot';

/** A value that a learner's program does not hold differs from nothing. */
export const differ = (own: number | undefined, rival: number | undefined) =>
  own !== rival && !Number.isNaN(own) && !Number.isNaN(rival);

export const differingFaces = (die: Die, rival: Die | undefined) =>
  FACES.filter((face) => rival && differ(die[face], rival[face]));

/** A ring for each face that differs from a compared die's. */
export const differenceRings = (die: Die, rival: Die | undefined, palette: Palette): Cube['rings'] =>
  Object.fromEntries(differingFaces(die, rival).map((face) => [face, palette.differs]));

interface Setting {
  /** What is drawn before the die, and after it. */
  behind: Shape[];
  inFront: Shape[];
}

/** The die in its setting. As it unfolds, the setting fades away and leaves it the stage. */
export function drawDieIn(shot: Shot<unknown>, { behind, inFront }: Setting, lens: Lens, cube: Cube, plan: NetPlan) {
  const { unfolded, drawUnfolding, viewport, palette } = shot;
  if (!unfolded || !drawUnfolding) return [...behind, ...partOf('die', drawCube(lens, cube)), ...inFront];
  const net = partOf('die', drawUnfolding(lens, cube, plan, stageAreas(viewport).scene, unfolded));
  const alpha = ease(unfolded, 0, 0.22);
  const box = { left: 0, top: 0, right: viewport.width, bottom: viewport.height };
  const veil = { ...panel(box, palette.backdrop), alpha };
  return alpha < 1 ? [...behind, ...inFront, veil, ...net] : net;
}
