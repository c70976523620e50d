// One die by itself, as large as a picture allows.
import { Lens } from './camera';
import { type Cube, centreOver, drawCube, drawShadow } from './cube';
import type { Shape } from './shapes';
import { ORIGIN } from './vectors';

export function drawPortrait(
  { width, height }: { width: number; height: number },
  cube: Pick<Cube, 'pose' | 'hasPips' | 'rings'>,
): Shape[] {
  const scale = Math.min(width, height) / 1.85;
  const lens = new Lens({ yaw: 0.5, pitch: 0.6 }, scale, [0, 0.46, 0], [width / 2, height / 2]);
  return [
    ...drawShadow(lens, ORIGIN, 1, cube.pose),
    ...drawCube(lens, { ...cube, centre: centreOver(ORIGIN, 1, cube.pose), size: 1 }),
  ];
}
