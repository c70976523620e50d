import { describe, expect, test } from 'vitest';
import { dieOf, sourcesOf } from '../../../checker/engine';
import { HOME, Lens } from '../../src/scene/camera';
import { drawCube } from '../../src/scene/cube';
import { BLACK, WHITE } from '../../src/scene/palette';
import { appearance } from './appearance';

const DIE = { top: 1, bottom: 6, north: 2, south: 5, east: 3, west: 4 };
const MOTIONS = ['north', 'east', 'south', 'west', 'clockwise', 'anticlockwise'];
const YAWS = [0.3, 1.9, 3.4, 5];

function faces(pose, yaw, pitch = 0.7) {
  const lens = new Lens({ width: 0, height: 0, camera: HOME }, yaw, pitch, 100, [0, 0.5, 0]);
  return drawCube(lens, { foot: [0, 0, 0], size: 1, pose, colour: BLACK, ink: WHITE }).filter(
    ({ kind }) => kind === 'tile',
  );
}

test('from the south-east, the top is above, the south on the left and the east on the right', () => {
  const at = Object.fromEntries(
    faces({ die: DIE, t: 0 }, Math.PI / 4).map(({ text, centre }) => [
      text,
      centre.map((value) => Math.sign(Math.round(value)) + 0),
    ]),
  );
  expect(at).toEqual({ [DIE.top]: [0, -1], [DIE.south]: [-1, 1], [DIE.east]: [1, 1] });
});

describe.each(MOTIONS)('turning %s', (motion) => {
  test('no face is ever mirrored', () => {
    for (const yaw of YAWS) {
      for (let t = 0; t <= 1; t += 0.05) {
        const areas = faces({ die: DIE, motion, t }, yaw).map(
          ({ right, down }) => right[0] * down[1] - right[1] * down[0],
        );
        expect(Math.min(...areas)).toBeGreaterThan(0);
        expect(areas.length).toBeGreaterThan(0);
      }
    }
  });

  test('ends exactly as the engine’s turned die is drawn at rest', () => {
    const source = sourcesOf(motion);
    const turned = dieOf((face) => DIE[source(face)]);
    for (const yaw of YAWS) {
      expect(appearance(faces({ die: DIE, motion, t: 1 }, yaw))).toEqual(appearance(faces({ die: turned, t: 0 }, yaw)));
    }
  });
});
