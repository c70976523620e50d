import { lerp } from './motion';

export type Colour = readonly [number, number, number];

const rgb = (hex: number): Colour => [hex >> 16, (hex >> 8) & 255, hex & 255];

export function mix(from: Colour, to: Colour, t: number): Colour {
  const channel = (index: 0 | 1 | 2) => Math.round(lerp(from[index], to[index], t));
  return [channel(0), channel(1), channel(2)];
}

export const css = (colour: Colour) => `rgb(${colour.join(' ')})`;

export const BLACK = rgb(0x0b0b24);
export const WHITE = rgb(0xffffff);

const light = {
  backdrop: rgb(0xf1eee7),
  slab: rgb(0xddd7ca),
  tile: rgb(0xfffefb),
  emptyTile: rgb(0xeeeae0),
  ink: rgb(0x22212e),
  muted: rgb(0x666372),
  die: rgb(0x5259ee),
  mistakenDie: rgb(0xd23a62),
  quietDie: rgb(0xfbf9f3),
  /** The value or region that a rule is acting on. */
  glow: rgb(0xffc940),
  trail: rgb(0x5259ee),
  heading: rgb(0x00996f),
  wall: rgb(0xc92a3e),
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
  heading: rgb(0x2fe0ac),
  wall: rgb(0xe0364d),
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
