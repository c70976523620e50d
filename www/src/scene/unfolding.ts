// A die opens into its net: six squares on five hinges, each of which goes from a right angle to flat.
//
//   0 ──── comes forward ────▶ 0.25 ──── opens ────▶ 0.85 ──── lies flat, and is named ────▶ 1
import { FACES, type Face } from '../../../common/engine';
import { type Box, centreOf, heightOf, widthOf } from './boxes';
import { type Angles, FROM_ABOVE, Lens } from './camera';
import { type Cube, drawCube, PRINTED, ROUNDING } from './cube';
import { drawNumber, drawPips, drawRing, edgesOf, fitsPips, lit } from './face';
import { ease, lerp, lerp2 } from './motion';
import type { Slot } from './net-layout';
import { css, faceColour, IVORY, inkOn, mix, shaded } from './palette';
import { NORMALS, turned } from './pose';
import { faded, type Label, type Placement, type Shape } from './shapes';
import { along, cross, dot, EAST, ORIGIN, rotated, SOUTH, scaled, UP, type Vec3, wrapped } from './vectors';

const OPENS_AT = 0.25;
/** From here the hinges are seen best. */
const THREE_QUARTERS: Angles = { yaw: 0.5, pitch: 0.62 };

export interface NetPlan {
  /** The face that the others hang from, and its neighbour that ends up above it. */
  root: Face;
  above: Face;
  /** The face opposite the root lies beyond this neighbour. */
  tail: 'right' | 'below';
  /** `t` is how far the faces have slid. */
  nameOf: (face: Face, t: number) => string;
  /** Names that belong to faces show all along. Names of places show only once the net lies flat. */
  isNamedThroughout: boolean;
  /** How far a face of the flat net has slid from its slot, and its size there. */
  slideOf?: (face: Face, t: number) => { shift: Slot; size: number };
}

/** Where the flat net lies: its middle from the root's, in slots, and the pixels to a slot. */
export function netFrame(area: Box, tail: NetPlan['tail']) {
  const [columns, rows] = tail === 'right' ? [4, 3] : [3, 4];
  const middle: Slot = [(columns - 3) / 2, (rows - 3) / 2];
  return { middle, scale: Math.min(widthOf(area) / (columns + 0.5), heightOf(area) / (rows + 0.25)) };
}

const between = (from: Angles, to: Angles, t: number): Angles => ({
  yaw: lerp(wrapped(from.yaw), to.yaw, t),
  pitch: lerp(from.pitch, to.pitch, t),
});

/** The turn, `t` of the way, that puts the root on top with `above` to its north. */
function righting({ root, above }: NetPlan, t: number): (vector: Vec3) => Vec3 {
  const axis = NORMALS[root][1] ? EAST : cross(NORMALS[root], UP);
  const tip = Math.acos(NORMALS[root][1]);
  const [x, , z] = rotated(NORMALS[above], axis, tip);
  return (vector) => rotated(rotated(vector, axis, tip * t), UP, Math.atan2(x, -z) * t);
}

interface Square {
  face: Face;
  centre: Vec3;
  /** Carries a direction of the folded die along with this square. */
  carry: (vector: Vec3) => Vec3;
}

/** In the die's own directions, around its centre. `inner` and `outer` are how far the hinges have opened. */
function squaresOf({ root, above, tail }: NetPlan, inner: number, outer: number): Square[] {
  const normal = NORMALS[root];
  const tailward = tail === 'right' ? cross(NORMALS[above], normal) : scaled(NORMALS[above], -1);
  return FACES.map((face) => {
    let centre = scaled(normal, 0.5);
    if (face === root) return { face, centre, carry: (vector) => vector };
    const isOpposite = dot(NORMALS[face], normal) < 0;
    let onward = isOpposite ? tailward : NORMALS[face];
    const axis = cross(normal, onward);
    let opened = 0;
    for (const share of isOpposite ? [inner, outer] : [inner]) {
      const hinge = along(centre, onward, 0.5);
      onward = rotated(onward, axis, ((1 - share) * Math.PI) / 2);
      centre = along(hinge, onward, 0.5);
      opened += (share * Math.PI) / 2;
    }
    return { face, centre, carry: (vector) => rotated(vector, axis, -opened) };
  });
}

/** `cube` and `stage` are the die and the lens as they are while it is folded. */
export function drawUnfolding(stage: Lens, cube: Cube, plan: NetPlan, area: Box, t: number): Shape[] {
  const { pose } = cube;
  const forward = ease(t, 0, OPENS_AT + 0.05);
  const opened = ease(t, OPENS_AT, 0.72);
  const flat = ease(t, 0.62, 1);
  const net = netFrame(area, plan.tail);
  const lens = new Lens(
    between(between(stage.angles, THREE_QUARTERS, forward), FROM_ABOVE, flat),
    lerp(stage.scale * cube.size, net.scale * lerp(1.25, 1, opened), forward),
    scaled([net.middle[0], 0.5, net.middle[1]], opened),
    lerp2(stage.point(cube.centre), centreOf(area), forward),
  );
  const comingForward = ease(t, 0, OPENS_AT);
  const upright = righting(plan, comingForward);

  if (t < OPENS_AT) {
    // A die that was caught in mid-turn falls back, and its edges sharpen into creases.
    const turn = (vector: Vec3) => upright(turned(vector, { ...pose, t: pose.t * (1 - comingForward) }));
    return drawCube(lens, {
      ...cube,
      centre: ORIGIN,
      size: 1,
      turn,
      rounding: ROUNDING * (1 - ease(t, 0.1, OPENS_AT)),
    });
  }

  const named = plan.isNamedThroughout ? ease(t, OPENS_AT, OPENS_AT + 0.08) : ease(t, 0.8, 1);
  const slid = pose.t * ease(t, 0.85, 1);
  const depthOf = ({ centre }: Square) => dot(upright(centre), lens.towardsViewer);
  const squares = squaresOf(plan, opened, ease(t, 0.42, 0.85)).sort((a, b) => depthOf(a) - depthOf(b));

  return squares.flatMap(({ face, centre, carry }): Shape[] => {
    const { shift, size } = plan.slideOf?.(face, slid) ?? { shift: [0, 0], size: 1 };
    const middle = along(along(upright(centre), EAST, shift[0]), SOUTH, shift[1]);
    const [right, down] = edgesOf(face, pose);
    const placed = (share: number): Placement => ({
      centre: lens.point(middle),
      right: lens.vector(upright(carry(right)), share * size),
      down: lens.vector(upright(carry(down)), share * size),
    });
    const normal = upright(carry(NORMALS[face]));
    const colour = faceColour(pose.colours[face]);
    const paper = { kind: 'tile', ...placed(1 - 0.06 * flat), radius: 0.14 * flat } as const;
    // From inside, a face still shows its hue.
    if (dot(normal, lens.towardsViewer) <= 0) return [{ ...paper, fill: css(shaded(mix(colour, IVORY, 0.35), 0.4)) }];

    const value = pose.die[face];
    const ring = cube.rings?.[face];
    const number = drawNumber(lens, placed(PRINTED), normal, value, colour);
    const hasPips = cube.hasPips && fitsPips(value);
    return [
      { ...paper, fill: css(mix(lit(colour, normal, lens), colour, flat)) },
      ...(ring ? drawRing(placed(PRINTED + 0.06 * flat), ring) : []),
      ...(hasPips ? faded([drawPips(placed(PRINTED), value, colour)], 1 - ease(named, 0.2, 0.6)) : []),
      ...faded([belowName(number, named)], hasPips ? ease(named, 0.4, 0.8) : 1),
      ...faded([aboveNumber(number, plan.nameOf(face, slid), css(inkOn(colour)))], ease(named, 0.5, 1)),
    ];
  });
}

const belowName = (number: Label, t: number): Label => ({
  ...number,
  at: [number.at[0], number.at[1] + number.size * 0.22 * t],
  size: number.size * (1 - 0.26 * t),
});

function aboveNumber(number: Label, text: string, ink: string): Label {
  const size = number.size * (text.length > 1 ? 0.29 : 0.4);
  return { ...number, at: [number.at[0], number.at[1] - number.size * 0.4], text, size, ink };
}
