// Draws a die as a cube with rounded edges, and its shadow.
import { FACES, type Face } from '../../../checker/engine';
import type { Lens } from './camera';
import { drawNumber, drawPips, drawRing, edgesOf, fitsPips, lit } from './face';
import { clamp, ease } from './motion';
import { BLACK, type Colour, css, faceColour, mix } from './palette';
import { centreHeight, NORMALS, type Pose, tiltOf, turned } from './pose';
import type { Path, Placement, Shape, Target, Tile } from './shapes';
import { along, dot, UP, unit, type Vec3 } from './vectors';


/** The radius of the edges, in sides. */
export const ROUNDING = 0.13;
/** The share of a face that its pips, number and ring are laid out in. */
export const PRINTED = 0.82;
/** An edge gets one more strip for so many pixels of the die's side. */
const PIXELS_A_STRIP = 28;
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

interface Side {
  face: Face;
  colour: Colour;
  normal: Vec3;
  right: Vec3;
  down: Vec3;
}

function sidesOf({ pose, turn = (vector) => turned(vector, pose) }: Cube): Side[] {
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

const isSeen = (lens: Lens, normal: Vec3) => dot(normal, lens.towardsViewer) > 0.001;

/** On an edge the colours of the faces in view run into each other. A hidden face would show as a stray stripe. */
function colourAt(lens: Lens, outwards: Vec3, sides: Side[]): Colour {
  let colour = BLACK;
  let total = 0;
  for (const side of sides) {
    const inView = Number.EPSILON ** 2 + ease(dot(side.normal, lens.towardsViewer), 0, 0.12);
    const weight = inView * Math.max(0, dot(outwards, side.normal)) ** 14;
    total += weight;
    if (weight) colour = mix(colour, side.colour, weight / total);
  }
  return colour;
}

/** A face as a grid of flat patches: a large one in the middle, and narrow ones that bend halfway round its edges. */
function drawSurface(lens: Lens, cube: Cube, { face, normal, right, down }: Side, sides: Side[]): Path[] {
  if (dot(normal, lens.towardsViewer) < -0.75) return [];
  const { size, rounding = ROUNDING } = cube;
  const strips = cube.isCovered ? 2 : clamp(Math.round((size * lens.scale) / PIXELS_A_STRIP), 2, 10);
  const bends = Array.from({ length: strips + 1 }, (_, strip) => Math.tan((strip / strips) * (Math.PI / 4)));
  const lines = [...bends.toReversed().map((bend) => ({ way: -1, bend })), ...bends.map((bend) => ({ way: 1, bend }))];
  const inner = size * (0.5 - rounding);
  const middle = along(cube.centre, normal, inner);

  const grid = lines.map((row) =>
    lines.map((column) => {
      const outwards = unit(along(along(normal, right, column.way * column.bend), down, row.way * row.bend));
      const base = along(along(middle, right, column.way * inner), down, row.way * inner);
      return { outwards, at: lens.point(along(base, outwards, size * rounding)) };
    }),
  );
  return grid.slice(1).flatMap((row, y) =>
    row.slice(1).flatMap((_, x): Path[] => {
      const corners = [grid[y]?.[x], grid[y]?.[x + 1], row[x + 1], row[x]].filter((corner) => !!corner);
      const outwards = unit(corners.map((corner) => corner.outwards).reduce((sum, next) => along(sum, next, 1)));
      if (!isSeen(lens, outwards)) return [];
      // Of a covered top, only the near edges show.
      if (cube.isCovered && face === 'top' && dot(along(outwards, normal, -outwards[1]), lens.towardsViewer) <= 0)
        return [];
      const fill = css(lit(colourAt(lens, outwards, sides), outwards, lens));
      // The hairline closes the seams between patches.
      return [{ kind: 'path', points: corners.map(({ at }) => at), fill, stroke: fill, width: 0.7 }];
    }),
  );
}

function drawMarkings(lens: Lens, cube: Cube, side: Side): Shape[] {
  const { face, colour } = side;
  const value = cube.pose.die[face];
  const placement = placementOf(lens, cube, side, PRINTED);
  const ring = cube.rings?.[face];
  return [
    { kind: 'tile', ...placement, radius: 0, target: cube.target?.(face) },
    ...(ring ? drawRing(placement, ring) : []),
    cube.hasPips && fitsPips(value) ? drawPips(placement, value, colour) : drawNumber(placement, value, colour),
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
    return {
      kind: 'tile',
      ...placement,
      radius: 0.14 + 0.14 * spread,
      fill: css(BLACK),
      alpha: (0.1 - 0.009 * layer) * (1 - 0.45 * raised),
    };
  });
}
