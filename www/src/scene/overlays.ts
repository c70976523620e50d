// Things drawn over a scene, facing the viewer.
import { type Lens, SOUTH, type Viewport } from './camera';
import { clamp } from './motion';
import { type Colour, css, type Palette } from './palette';
import type { Label, Shape, Vec2 } from './shapes';

export interface Callout {
  text: string;
  plate: Colour;
  ink: Colour;
  alpha: number;
}

/** On a shorter stage a callout would cover the board, and the sentence says the same. */
const SHORTEST_WITH_CALLOUT = 260;

export const labelSize = (lens: Lens) => clamp(lens.scale * 0.24, 14, 30);

/** The rule being applied, in a few signs. It stands at the top, clear of the cells it is about. */
export function drawCallout({ width, height }: Viewport, { text, plate, ink, alpha }: Callout): Label[] {
  if (height < SHORTEST_WITH_CALLOUT) return [];
  const size = clamp(Math.min(width, height * 1.4) / 30, 13, 30);
  return [{ kind: 'label', at: [width / 2, 6 + size * 0.9], text, size, ink: css(ink), plate: css(plate), alpha }];
}

export function drawCompass(lens: Lens, north: string, palette: Palette): Shape[] {
  const [southX, southY] = lens.vector(SOUTH);
  const length = Math.hypot(southX, southY);
  const [x, y] = [-southX / length, -southY / length];
  const unit = clamp(lens.viewport.width / 520, 0.65, 1);
  const at = (forward: number, sideways: number): Vec2 => [
    (34 + x * forward - y * sideways) * unit,
    (34 + y * forward + x * sideways) * unit,
  ];
  const [backdrop, ink] = [css(palette.backdrop), css(palette.muted)];
  return [
    {
      kind: 'tile',
      centre: at(0, 0),
      right: [52 * unit, 0],
      down: [0, 52 * unit],
      radius: 0.5,
      fill: backdrop,
      alpha: 0.9,
    },
    { kind: 'path', points: [at(3, 0), at(-16, 6), at(-11, 0), at(-16, -6)], fill: ink, stroke: ink, width: 1.5 },
    { kind: 'label', at: at(14, 0), text: north, size: Math.max(10, 13 * unit), ink },
  ];
}
