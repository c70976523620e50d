// Draws a die as a cube with rounded edges, and its shadow.
import { FACES, type Face } from '../../../common/engine';
import type { Lens } from './camera';
import { drawNumber, drawPips, drawRing, edgesOf, fitsPips, lit } from './face';
import { clamp, ease } from './motion';
import { BLACK, type Colour, css, faceColour, mix } from './palette';
import { centreHeight, NORMALS, type Pose, tiltOf, turned } from './pose';
import type { Path, Placement, Shape, Target, Tile } from './shapes';
import { surfaceOf, type Vertex } from './surface';
import { along, dot, scaled, UP, type Vec2, type Vec3 } from './vectors';

/** The radius of the edges, in sides. */
export const ROUNDING = 0.13;
/** The share of a face that its pips, number and ring are laid out in. */
export const PRINTED = 0.82;
/** An edge gets one more strip for so many pixels of the die's side. */
const PIXELS_A_STRIP = 34;
const EDGE_ON = 0.001;
const SHADOW_LAYERS = 9;

export interface Cube {
  centre: Vec3;
  size: number;
  pose: Pose;
  hasPips: boolean;
  /** Faces that wear a ring, and its colour. */
  rings?: Partial<Record<Face, Colour>> | undefined;
  target?: (face: Face) => Target;
  /** Stands in for the pose's own turn. */
  turn?: (vector: Vec3) => Vec3;
  rounding?: number;
  /** Another die stands on it, so it is drawn more coarsely and its top is left blank. */
  isCovered?: boolean;
}

export const centreOver = (ground: Vec3, size: number, pose: Pose) => along(ground, UP, size * centreHeight(pose));

type Side = ReturnType<typeof sidesOf>[number];

function sidesOf({ pose, turn = (vector) => turned(vector, pose) }: Cube) {
  return FACES.map((face) => {
    const [right, down] = edgesOf(face, pose);
    const colour = faceColour(pose.colours[face]);
    return { face, colour, normal: turn(NORMALS[face]), right: turn(right), down: turn(down) };
  });
}

const placementOf = (lens: Lens, { centre, size }: Cube, side: Side, share: number): Placement => ({
  centre: lens.point(along(centre, side.normal, size / 2)),
  right: lens.vector(side.right, size * share),
  down: lens.vector(side.down, size * share),
});

const isSeen = (lens: Lens, normal: Vec3) => dot(normal, lens.towardsViewer) > EDGE_ON;

/** On an edge the colours of the faces in view run into each other. A hidden face would show as a stray stripe. */
function colourAt(lens: Lens, outwards: Vec3, sides: Side[]): Colour {
  let colour = BLACK;
  let total = 0;
  for (const side of sides) {
    const facing = dot(outwards, side.normal);
    if (facing <= 0) continue;
    const inView = Number.EPSILON ** 2 + ease(dot(side.normal, lens.towardsViewer), 0, 0.12);
    const weight = inView * facing ** 14;
    total += weight;
    if (weight) colour = mix(colour, side.colour, weight / total);
  }
  return colour;
}

function drawSurface(lens: Lens, cube: Cube, side: Side, sides: Side[]): Path[] {
  const { size, rounding = ROUNDING, isCovered } = cube;
  const strips = isCovered ? 1 : clamp(Math.round((size * lens.scale) / PIXELS_A_STRIP), 2, 10);
  const axes = [side.right, side.down, side.normal] as const;
  /** Takes a vector of the face's own to how far it goes in a direction of the world. */
  const towards = (direction: Vec3): Vec3 => [
    dot(axes[0], direction),
    dot(axes[1], direction),
    dot(axes[2], direction),
  ];
  const [across, up, nearer] = [towards(lens.right), towards(lens.up), towards(lens.towardsViewer)];
  const [x, y] = lens.point(cube.centre);
  const pixels = size * lens.scale;

  const project = ({ corner, outwards }: Vertex): Vec2 => [
    x + pixels * ((0.5 - rounding) * dot(corner, across) + rounding * dot(outwards, across)),
    y - pixels * ((0.5 - rounding) * dot(corner, up) + rounding * dot(outwards, up)),
  ];
  return surfaceOf(strips)
    .filter(({ normal }) => dot(normal, nearer) > EDGE_ON)
    .map(({ vertices, normal }) => {
      const outwards = along(along(scaled(axes[0], normal[0]), axes[1], normal[1]), axes[2], normal[2]);
      const fill = css(lit(colourAt(lens, outwards, sides), outwards, lens));
      return { kind: 'path', points: vertices.map(project), fill, stroke: fill };
    });
}

function drawMarkings(lens: Lens, cube: Cube, side: Side): Shape[] {
  const { face, colour, normal } = side;
  const value = cube.pose.die[face];
  const placement = placementOf(lens, cube, side, PRINTED);
  const ring = cube.rings?.[face];
  return [
    { kind: 'tile', ...placement, radius: 0, target: cube.target?.(face) },
    ...(ring ? drawRing(placement, ring) : []),
    cube.hasPips && fitsPips(value)
      ? drawPips(placement, value, colour)
      : drawNumber(lens, placement, normal, value, colour),
  ];
}

export function drawCube(lens: Lens, cube: Cube): Shape[] {
  const sides = sidesOf(cube);
  const marked = sides.filter(({ face, normal }) => isSeen(lens, normal) && !(cube.isCovered && face === 'top'));
  return [
    ...sides.flatMap((side) => drawSurface(lens, cube, side, sides)),
    ...marked.flatMap((side) => drawMarkings(lens, cube, side)),
  ];
}

/** Dark where the die touches the ground, and softer away from the light. It pales as the die rises on its edge. */
export function drawShadow(lens: Lens, ground: Vec3, size: number, pose: Pose): Tile[] {
  const raised = Math.sin(2 * tiltOf(pose));
  return Array.from({ length: SHADOW_LAYERS }, (_, layer) => {
    const spread = (layer / SHADOW_LAYERS) ** 1.5 + 0.25 * raised;
    const centre = along(ground, [0.13, 0, 0.05], size * spread);
    const placement = lens.level(centre, size * (0.96 + 0.3 * spread));
    const alpha = (0.1 - 0.009 * layer) * (1 - 0.45 * raised);
    return { kind: 'tile', ...placement, radius: 0.14 + 0.14 * spread, fill: css(BLACK), alpha };
  });
}
