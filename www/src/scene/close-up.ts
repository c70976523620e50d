// The card at the foot of the stage that shows what the die hides. Its slots never move, and are always labelled.
import { type Box, boxAround, centreOf, heightOf, widthInEms, widthOf } from './boxes';
import { unfoldButtonWidth } from './buttons';
import { Lens, type Viewport } from './camera';
import { type Cube, drawCube } from './cube';
import { clamp } from './motion';
import { type Colour, css, inkOn, mix, type Palette } from './palette';
import { label, type Path, panel, type Shape } from './shapes';
import { ORIGIN, type Vec2 } from './vectors';

/** The stage's two parts: the scene, and under it the band that the close-up lies in. */
export function stageAreas({ width, height }: Viewport): { scene: Box; band: Box } {
  const top = Math.round(height - clamp(Math.min(height * 0.15, width * 0.2), 48, 150));
  return {
    scene: { left: 0, top: 0, right: width, bottom: top },
    band: { left: 0, top, right: width, bottom: height },
  };
}

interface SlotPlan {
  label: string;
  /** In squares, as is the gap before it. */
  width?: number;
  gap?: number;
  /** The slots that are lit share one frame. */
  isLit?: boolean;
}

export interface Square {
  centre: Vec2;
  size: number;
}

const PADDING = 0.3;
/** Between two slots that a sign stands between. */
export const SIGN_GAP = 0.8;
/** Between two labels, in font sizes. Any less, and they read as one phrase. */
const LABEL_GAP = 0.8;

/** The largest font size, in squares, at which each label keeps clear of the next. */
function largestLabel(plans: SlotPlan[]): number {
  const sizes = plans.flatMap(({ label, width = 1 }, index) => {
    const next = plans[index + 1];
    if (!next) return [];
    const distance = (width + (next.width ?? 1)) / 2 + (next.gap ?? 0);
    return distance / ((widthInEms(label) + widthInEms(next.label)) / 2 + LABEL_GAP);
  });
  return Math.min(...sizes);
}

/** `shapes` are the card and its labels. */
export function layCloseUp<Name extends string>(
  { viewport, palette }: { viewport: Viewport; palette: Palette },
  band: Box,
  plans: Record<Name, SlotPlan>,
) {
  const entries = Object.entries<SlotPlan>(plans);
  const squares = entries.reduce((sum, [, { width = 1, gap = 0 }]) => sum + width + gap, 2 * PADDING);
  const margin = heightOf(band) * 0.07;
  const room = { ...band, left: band.left + margin, right: band.right - Math.max(margin, unfoldButtonWidth(viewport)) };
  const labelSize = clamp(heightOf(band) * 0.13, 9, 20);
  const size = Math.max(1, Math.min((heightOf(band) - margin - labelSize * 1.7) / 1.16, widthOf(room) / squares));

  const left = Math.min(centreOf(band)[0] - (squares * size) / 2, room.right - squares * size);
  const bottom = band.bottom - margin;
  const middle = bottom - size * 0.66;
  const card = { left, top: middle - size / 2 - labelSize * 1.7, right: left + squares * size, bottom };
  const shapes: Shape[] = [panel(card, palette.card, size * 0.26)];
  const slots: Record<string, Square> = {};
  const fitted = Math.min(labelSize, size * largestLabel(Object.values(plans)));
  let edge = left + PADDING * size;
  for (const [name, { label: text, width = 1, gap = 0 }] of entries) {
    const x = edge + (gap + width / 2) * size;
    edge += (gap + width) * size;
    slots[name] = { centre: [x, middle], size };
    shapes.push(label(text, [x, card.top + labelSize * 0.92], fitted, palette.muted));
  }
  const lit = entries.flatMap(([name, { isLit }]) => (isLit && slots[name]?.centre[0]) || []);
  const frame = (inset: number): Box => ({
    left: Math.min(...lit) - (0.5 + PADDING) * size + inset,
    right: Math.max(...lit) + (0.5 + PADDING) * size - inset,
    top: card.top - 2 + inset,
    bottom: bottom + 2 - inset,
  });
  const tint = mix(palette.tile, palette.trail, 0.14);
  if (lit.length) shapes.splice(1, 0, panel(frame(0), palette.trail, size * 0.26), panel(frame(2), tint, size * 0.26));
  return { shapes, slots: slots as Record<Name, Square> };
}

/** The die itself from underneath, so that the new bottom is seen to come round. */
export function drawUnderside({ centre, size }: Square, cube: Pick<Cube, 'pose' | 'hasPips' | 'rings'>): Shape[] {
  const lens = new Lens({ yaw: 0, pitch: -Math.PI / 2 }, size, ORIGIN, centre);
  const tilt = Math.sin(cube.pose.t * Math.PI);
  return drawCube(lens, { ...cube, centre: ORIGIN, size: 1.02 - 0.22 * tilt });
}

interface Content {
  text: string;
  fill: Colour;
  outline?: Colour | undefined;
  /** In squares. */
  width?: number;
}

export function drawValue({ centre, size }: Square, { text, fill, outline, width = 1 }: Content): Shape[] {
  const plate = (inset: number, colour: Colour) =>
    panel(boxAround(centre, (width - 2 * inset) * size, (1 - 2 * inset) * size), colour, (0.16 - inset) * size);
  const fitted = size * Math.min(width > 1 ? 0.5 : 0.62, (width * 0.8) / widthInEms(text || ' '));
  return [
    ...(outline ? [plate(0, outline), plate(0.06, fill)] : [plate(0, fill)]),
    label(text, centre, fitted, inkOn(fill)),
  ];
}

/** A slot that this step has yet to fill. */
export const drawEmpty = (square: Square, palette: Palette, width = 1) =>
  drawValue(square, { text: '', fill: mix(palette.card, palette.backdrop, 0.6), width });

export const betweenSlots = (a: Square, b: Square): Square => ({
  centre: [(a.centre[0] + b.centre[0]) / 2, a.centre[1]],
  size: a.size,
});

// biome-ignore format: a sign to a line. Each stroke is a list of points, in fortieths of a square.
const SIGNS: Record<string, Vec2[][]> = {
  '<': [[[6, -7], [-6, 0], [6, 7]]],
  '>': [[[-6, -7], [6, 0], [-6, 7]]],
  '=': [[[-7, -4], [7, -4]], [[-7, 4], [7, 4]]],
  '≠': [[[-7, -4], [7, -4]], [[-7, 4], [7, 4]], [[4, -9], [-4, 9]]],
  '→': [[[-9, 0], [9, 0]], [[3, -6], [9, 0], [3, 6]]],
  '←': [[[-9, 0], [9, 0]], [[-3, -6], [-9, 0], [-3, 6]]],
};

/** It is made of strokes, so that it is as bold in any font. */
export const drawSign = ({ centre, size }: Square, sign: string, palette: Palette): Path[] =>
  (SIGNS[sign] ?? []).map((stroke) => ({
    kind: 'path',
    points: stroke.map(([x, y]) => [centre[0] + (x * size) / 40, centre[1] + (y * size) / 40]),
    stroke: css(palette.ink),
    width: size * 0.085,
  }));
