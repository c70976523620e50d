import { lerp } from './motion';

export type Colour = readonly [number, number, number];

const rgb = (hex: number): Colour => [hex >> 16, (hex >> 8) & 255, hex & 255];

export function mix(from: Colour, to: Colour, t: number): Colour {
  const channel = (index: 0 | 1 | 2) => Math.round(lerp(from[index], to[index], t));
  return [channel(0), channel(1), channel(2)];
}

export const css = (colour: Colour) => `rgb(${colour.join()})`;

export const BLACK = rgb(0x0b0b24);
export const WHITE = rgb(0xffffff);

/** Black or white, whichever reads better on a colour. */
export const inkOn = ([red, green, blue]: Colour) => (0.3 * red + 0.59 * green + 0.11 * blue > 140 ? BLACK : WHITE);

const light = {
  backdrop: rgb(0xf1eee7),
  slab: rgb(0xddd7ca),
  tile: rgb(0xfffefb),
  emptyTile: rgb(0xeeeae0),
  ink: rgb(0x22212e),
  muted: rgb(0x666372),
  quietDie: rgb(0xfbf9f3),
  mistakenDie: rgb(0x5d6378),

  // Each of these has one meaning, here and in the variables of styles/base.css.
  /** The die that follows the rules. */
  die: rgb(0x5259ee),
  /** Where the die is, has been and is heading. */
  trail: rgb(0x464dde),
  /** The bottom face. */
  bottom: rgb(0xffc940),
  /** What goes into the answer: a printed top, a scored region, a tower's summed side. */
  counted: rgb(0x5fdcb0),
  countedSoft: rgb(0xd5f6e9),
  /** What is being edited. */
  selected: rgb(0x22212e),
  /** What two compared runs disagree on. */
  differs: rgb(0xd6246e),
  differsSoft: rgb(0xffdbe9),
  /** The edge of the map, where a die runs into it. */
  wall: rgb(0xa2552b),
};

export type Palette = typeof light;

const dark: Palette = {
  ...light,
  backdrop: rgb(0x15161f),
  slab: rgb(0x232534),
  tile: rgb(0x393c52),
  emptyTile: rgb(0x2b2d3f),
  ink: rgb(0xf1f1f7),
  muted: rgb(0xa4a7bd),
  die: rgb(0x6269f5),
  quietDie: rgb(0x4a4e68),
  trail: rgb(0xa3a8ff),
  mistakenDie: rgb(0x6b7188),
  countedSoft: rgb(0x1d4f46),
  selected: WHITE,
  differs: rgb(0xff6ba6),
  differsSoft: rgb(0x5c2140),
  wall: rgb(0xd08a5c),
};

/** A projector washes out tints, so presenting uses hard contrasts. */
export function paletteFor(isDark: boolean, highContrast: boolean): Palette {
  if (!highContrast) return isDark ? dark : light;
  return isDark
    ? { ...dark, backdrop: rgb(0), slab: rgb(0x6d7190), tile: rgb(0x1b1c2b), ink: WHITE, muted: rgb(0xdcdeec) }
    : {
        ...light,
        backdrop: WHITE,
        slab: rgb(0x8d8a99),
        tile: WHITE,
        ink: rgb(0),
        muted: rgb(0x33323d),
        die: rgb(0x383fd8),
      };
}
