// One face of a die: the light on it, and its pips or its number.
import { FACES, type Face } from '../../../common/engine';
import { widthInEms } from './boxes';
import type { Lens } from './camera';
import { type Colour, css, inkOn, mix, shaded, WHITE } from './palette';
import { faceText, NORMALS, type Pose } from './pose';
import { areaOf, type Label, label, type Placement, type Tile } from './shapes';
import { cross, dot, unit, type Vec3 } from './vectors';

// Seen from the viewer: to the right, up and nearer. So an orbit never leaves the die in the dark.
const LIGHT = unit([-0.5, 0.45, 0.74]);
const GLINT = unit([-0.26, 0.1, 0.96]);

export function lit(colour: Colour, normal: Vec3, lens: Lens): Colour {
  const seen = unit([dot(normal, lens.right), dot(normal, lens.up), dot(normal, lens.towardsViewer)]);
  // A face that looks straight at the viewer has its own colour.
  const fromLight = Math.max(0, LIGHT[2] - dot(seen, LIGHT)) * 0.19;
  // The outline darkens, which parts a pale face from a pale cell.
  const shade = fromLight + 0.34 * (1 - seen[2]) ** 6;
  return mix(shaded(colour, shade), WHITE, 0.45 * Math.max(0, dot(seen, GLINT)) ** 60);
}

/** Two edges of a face. The first points to its lowest neighbour, so its pips stay put on it however the die turns. */
export function edgesOf(face: Face, { die }: Pose): [Vec3, Vec3] {
  const normal = NORMALS[face];
  const neighbours = FACES.filter((other) => !dot(NORMALS[other], normal));
  const right = NORMALS[neighbours.reduce((lowest, other) => (die[other] < die[lowest] ? other : lowest))];
  return [right, cross(right, normal)];
}

export const fitsPips = (value: number) => Number.isInteger(value) && value >= 1 && value <= 6;

export const drawPips = (placement: Placement, count: number, colour: Colour): Tile => ({
  kind: 'tile',
  ...placement,
  radius: 0,
  pips: { count, ink: css(inkOn(colour)) },
});

export function drawNumber(lens: Lens, face: Placement, normal: Vec3, value: number, colour: Colour): Label {
  const lie = lens.writingOn(normal);
  const side = Math.sqrt(Math.abs(areaOf(face) / areaOf(lie)));
  const text = faceText(value);
  const size = (side * 0.86) / Math.max(1, widthInEms(text) * 0.95);
  return { ...label(text, face.centre, size, inkOn(colour)), lie };
}

/** A ring just inside a face. White parts it from a face of like colour. */
export const drawRing = (placement: Placement, colour: Colour): Tile[] => [
  { kind: 'tile', ...placement, radius: 0.14, outline: css(WHITE), outlineWidth: 0.1 },
  { kind: 'tile', ...placement, radius: 0.14, outline: css(colour), outlineWidth: 0.055 },
];
