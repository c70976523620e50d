import { lerp } from './motion';

export type Colour = readonly [number, number, number];

const rgb = (hex: number): Colour => [hex >> 16, (hex >> 8) & 255, hex & 255];

export function mix(from: Colour, to: Colour, t: number): Colour {
  const channel = (index: 0 | 1 | 2) => Math.round(lerp(from[index], to[index], t));
  return [channel(0), channel(1), channel(2)];
}

/** Weak channels fall faster than strong ones, so a shaded yellow turns golden and not muddy. */
export function shaded(colour: Colour, amount: number): Colour {
  const channel = (index: 0 | 1 | 2) => Math.round(255 * (colour[index] / 255) ** (1 + amount) * (1 - 0.7 * amount));
  return [channel(0), channel(1), channel(2)];
}

export const css = (colour: Colour) => `rgb(${colour[0]},${colour[1]},${colour[2]})`;

export const BLACK = rgb(0x16152b);
export const WHITE = rgb(0xffffff);
export const IVORY = rgb(0xf7f3e8);

/** Black or white, whichever reads better on a colour. */
export const inkOn = ([red, green, blue]: Colour) => (0.3 * red + 0.59 * green + 0.11 * blue > 140 ? BLACK : WHITE);

/** A face keeps its colour wherever it goes, in either theme. Opposite faces are two shades of one hue. */
const FACE_COLOURS = [0xd7362f, 0xffb4a6, 0x2563d9, 0xa8d3ff, 0xf7a912, 0xffe993].map(rgb);

/** A face that is none of the six, as on a learner's broken die, is ivory. */
export const faceColour = (index: number) => FACE_COLOURS[index] ?? IVORY;

const light = {
  backdrop: rgb(0xf1eee7),
  slab: rgb(0xdad3c3),
  tile: rgb(0xfffefb),
  emptyTile: rgb(0xeeeae0),
  /** The close-up's card. */
  card: rgb(0xe4dfd2),
  ink: rgb(0x22212e),
  muted: rgb(0x5c5968),

  // Each of these has one meaning, here and in styles/tokens.css.
  /** Where the die is and has been. */
  trail: rgb(0x464dde),
  /** What goes into the answer: a printed top, a scored region, the best tower. */
  counted: rgb(0x8fe6c4),
  countedSoft: rgb(0xd5f6e9),
  countedEdge: rgb(0x177a58),
  /** What is being edited. */
  selected: rgb(0x22212e),
  /** What two compared runs disagree on. */
  differs: rgb(0xc4169a),
  differsSoft: rgb(0xffdcf4),
  /** The edge of the map, where a die runs into it. */
  wall: rgb(0x8a4a26),
};

export type Palette = typeof light;

const dark: Palette = {
  ...light,
  backdrop: rgb(0x15161f),
  slab: rgb(0x2a2c3d),
  tile: rgb(0x474b64),
  emptyTile: rgb(0x35384c),
  card: rgb(0x252736),
  ink: rgb(0xf1f1f7),
  muted: rgb(0xb0b3c8),
  trail: rgb(0xa3a8ff),
  counted: rgb(0x1f7a5e),
  countedSoft: rgb(0x35575a),
  countedEdge: rgb(0x7fe3bd),
  selected: WHITE,
  differs: rgb(0xff7ad9),
  differsSoft: rgb(0x5a2150),
  wall: rgb(0xd08a5c),
};

/** A projector washes out tints, so presenting uses hard contrasts. */
export function paletteFor(isDark: boolean, highContrast: boolean): Palette {
  if (!highContrast) return isDark ? dark : light;
  return isDark
    ? { ...dark, backdrop: rgb(0), slab: rgb(0x565a75), tile: rgb(0x1b1c2b), ink: WHITE, muted: rgb(0xeeeff7) }
    : { ...light, backdrop: WHITE, slab: rgb(0xb4b0bd), tile: WHITE, ink: rgb(0), muted: rgb(0x24232d) };
}
