// Things drawn over a scene, facing the viewer.
import { type Lens, SOUTH } from './camera';
import { clamp } from './motion';
import { type Colour, css, type Palette } from './palette';
import type { Label, Shape, Vec2, Vec3 } from './shapes';

export interface Callout {
  text: string;
  plate: Colour;
  ink: Colour;
  alpha: number;
}

export const calloutSize = (lens: Lens) => clamp(lens.scale * 0.24, 14, 30);

/** A short text over a point, kept inside the view. */
export function drawCallout(lens: Lens, over: Vec3, { text, plate, ink, alpha }: Callout): Label {
  const size = calloutSize(lens);
  const [x, y] = lens.point(over);
  const halfWidth = size * (0.3 * text.length + 0.8);
  const at: Vec2 = [clamp(x, halfWidth, lens.viewport.width - halfWidth), Math.max(size, y - lens.scale * 0.42 - size)];
  return { kind: 'label', at, text, size, ink: css(ink), plate: css(plate), alpha };
}

export function drawCompass(lens: Lens, north: string, palette: Palette): Shape[] {
  const [southX, southY] = lens.vector(SOUTH);
  const length = Math.hypot(southX, southY);
  const [x, y] = [-southX / length, -southY / length];
  const at = (forward: number, sideways: number): Vec2 => [
    38 + x * forward - y * sideways,
    lens.viewport.height - 38 + y * forward + x * sideways,
  ];
  const [backdrop, ink] = [css(palette.backdrop), css(palette.muted)];
  return [
    { kind: 'tile', centre: at(0, 0), right: [52, 0], down: [0, 52], radius: 0.5, fill: backdrop, alpha: 0.9 },
    { kind: 'path', points: [at(3, 0), at(-16, 6), at(-11, 0), at(-16, -6)], fill: ink, stroke: ink, width: 1.5 },
    { kind: 'label', at: at(14, 0), text: north, size: 13, ink },
  ];
}
