// How a die of 2116 unfolds: into the row B C D E, with A above C and F below it.
import { FACES, type Face } from '../../../../common/engine';
import { centreOf } from '../../scene/boxes';
import { drawValue, stageAreas } from '../../scene/close-up';
import { ease } from '../../scene/motion';
import { faceColour } from '../../scene/palette';
import { NORMALS } from '../../scene/pose';
import { faded, label, type Shape } from '../../scene/shapes';
import { type NetPlan, netFrame } from '../../scene/unfolding';
import { dot } from '../../scene/vectors';
import type { Frame } from './frame';
import { LETTER_COLOURS, LETTERS, oppositePairs } from './towers';

export function letterPlan({ moment }: Frame): NetPlan {
  const { die } = moment.pose;
  const { net } = moment.step;
  const sideOf = (letter: number) => FACES.find((face) => die[face] === net[letter]);
  // A mistaken die may lack C, or have A opposite it.
  const root = sideOf(LETTERS.indexOf('C')) ?? 'south';
  const neighbours = FACES.filter((face) => !dot(NORMALS[face], NORMALS[root]));
  const above = neighbours.find((face) => face === sideOf(0)) ?? neighbours[0] ?? 'top';
  const nameOf = (face: Face) => LETTERS[net.indexOf(die[face])] ?? '';
  return { root, above, tail: 'right', nameOf, isNamedThroughout: true };
}

/** The three pairs of opposite faces, in the corner that the net leaves empty. */
export function drawPairs({ moment, viewport, palette, unfolded = 0 }: Frame): Shape[] {
  const { net, folded } = moment.step;
  const { scene } = stageAreas(viewport);
  const { scale } = netFrame(scene, 'right');
  const [x, y] = centreOf(scene);
  const shapes = oppositePairs(folded).flatMap((pair, index): Shape[] => {
    const left = x + scale * (0.42 + 0.58 * index);
    const squares = pair.flatMap((value, end) => {
      const letter = net.indexOf(value);
      const square = { centre: [left, y + scale * (0.74 + 0.56 * end)] as const, size: scale * 0.3 };
      return drawValue(square, { text: LETTERS[letter] ?? '', fill: faceColour(LETTER_COLOURS[letter] ?? -1) });
    });
    return [...squares, label('↕', [left, y + scale * 1.02], scale * 0.24, palette.muted)];
  });
  return faded(shapes, ease(unfolded, 0.85, 1));
}
