// What stands in the stage's corners, facing the viewer.
import { type Box, boxAround, widthInEms } from './boxes';
import { type Lens, SOUTH, type Viewport } from './camera';
import { clamp } from './motion';
import { type Colour, css, inkOn, type Palette } from './palette';
import type { Label, Shape, Vec2 } from './shapes';

export interface Callout {
  text: string;
  plate: Colour;
  alpha: number;
}

const COMPASS_PIXELS = 68;
/** The most that `.stage-tools` of styles/stage.css takes, with its margin. */
const BUTTONS = { width: 126, height: 42 };

const compassUnit = ({ width, height }: Viewport) => clamp(Math.min(width, height * 1.5) / 520, 0.62, 1);

/** The compass, and the buttons at the top right. Each box is centred on its corner. */
export const takenCorners = (viewport: Viewport): Box[] => [
  boxAround([0, 0], 2 * COMPASS_PIXELS * compassUnit(viewport) - 12),
  boxAround([viewport.width, 0], 2 * BUTTONS.width, 2 * BUTTONS.height),
];

/** What the beat comes to, in a few signs. It stands at the bottom right, which a turned board leaves free. */
export function calloutLabel({ width, height }: Viewport, { text, plate, alpha }: Callout): Label {
  const size = clamp(Math.min(width, height * 1.5) / 34, 12, 32);
  const at: Vec2 = [width - size * (widthInEms(text) / 2 + 0.8), height - size * 1.5];
  return { kind: 'label', at, text, size, ink: css(inkOn(plate)), plate: css(plate), alpha };
}

export function drawCompass(lens: Lens, north: string, palette: Palette): Shape[] {
  const [southX, southY] = lens.vector(SOUTH);
  const length = Math.hypot(southX, southY);
  const x = -southX / length;
  const y = -southY / length;
  const unit = compassUnit(lens.viewport);
  const at = (forward: number, sideways: number): Vec2 => [
    (COMPASS_PIXELS / 2 + x * forward - y * sideways) * unit,
    (COMPASS_PIXELS / 2 + y * forward + x * sideways) * unit,
  ];
  const ink = css(palette.muted);
  const fill = css(palette.backdrop);
  return [
    { kind: 'tile', centre: at(0, 0), right: [54 * unit, 0], down: [0, 54 * unit], radius: 0.5, fill },
    { kind: 'path', points: [at(3, 0), at(-16, 6), at(-11, 0), at(-16, -6)], fill: ink, stroke: ink, width: 1.5 },
    { kind: 'label', at: at(14, 0), text: north, size: Math.max(10, 13 * unit), ink },
  ];
}
