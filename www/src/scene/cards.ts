// A number that a die hides is shown on a card, which stands up from its place and faces the viewer.
import { type Box, boxAround } from './boxes';
import { faceText } from './cube';
import { clamp, lerp2 } from './motion';
import { BLACK, type Colour, css, inkOn, type Palette, WHITE } from './palette';
import type { Placement, Shape, Vec2 } from './shapes';

export interface Card {
  value: number | undefined;
  fill: Colour;
  caption?: string;
  differs?: boolean | undefined;
  /** Where it lies before it stands up. Without this it fades in. */
  from?: Placement;
}

/** Cards side by side. Sizes are in pixels. */
export interface Row {
  centre: Vec2;
  size: number;
  gap: number;
  count: number;
}

const SMALLEST_WITH_CAPTION = 38;

/** A card stays readable however small the cells are. */
export const cardSize = (scale: number) => clamp(scale * 0.48, 22, 84);

/** Room for a sign between two cards. */
export const signGap = (size: number) => Math.max(10, size * 0.36);

export const rowBox = ({ centre, size, gap, count }: Row): Box =>
  boxAround(centre, count * size + (count - 1) * gap, size);

export const cardCentre = ({ centre, size, gap, count }: Row, index: number): Vec2 => [
  centre[0] + (index - (count - 1) / 2) * (size + gap),
  centre[1],
];

export const underSign = ({ centre, size }: Row): Vec2 => [centre[0], centre[1] + size * 0.55];

/** `raised` goes from 0 to 1 as the cards stand up. */
export function drawCards(row: Row, cards: readonly Card[], raised: number, palette: Palette): Shape[] {
  if (!raised) return [];
  return cards.flatMap(({ value, fill, caption, differs, from }, index): Shape[] => {
    const upright: Placement = { centre: cardCentre(row, index), right: [row.size, 0], down: [0, row.size] };
    const lying = from ?? upright;
    const card = {
      kind: 'tile' as const,
      centre: lerp2(lying.centre, upright.centre, raised),
      right: lerp2(lying.right, upright.right, raised),
      down: lerp2(lying.down, upright.down, raised),
      radius: 0.2,
    };
    const below: Vec2 = [card.centre[0], card.centre[1] + row.size * 0.06];
    const shadow = { ...card, centre: below, fill: css(BLACK), alpha: 0.2 * raised };
    const alpha = from ? 1 : raised;
    const hasCaption = caption && row.size >= SMALLEST_WITH_CAPTION;
    return [
      { ...shadow, outline: shadow.fill, outlineWidth: 0.16 },
      {
        ...card,
        alpha,
        fill: css(fill),
        outline: css(differs ? palette.differs : WHITE),
        outlineWidth: differs ? 0.12 : 0.06,
        text: value === undefined ? '–' : faceText(value),
        ink: css(inkOn(fill)),
        textSize: hasCaption ? 0.58 : 0.68,
        ...(hasCaption && { caption }),
      },
    ];
  });
}

/** The sign between two cards. It is made of strokes, so that it is as bold in any font. */
export function drawSign({ centre, gap }: Row, sign: string, alpha: number, palette: Palette): Shape[] {
  const radius = gap * 0.68;
  const stroke = (points: number[]): Shape => ({
    kind: 'path',
    points: points
      .filter((_, index) => index % 2 === 0)
      .map((x, index) => [centre[0] + (x * radius) / 10, centre[1] + ((points[2 * index + 1] ?? 0) * radius) / 10]),
    stroke: css(palette.backdrop),
    width: radius * 0.24,
    alpha,
  });
  const disc: Placement = { centre, right: [2 * radius, 0], down: [0, 2 * radius] };
  return [
    {
      kind: 'tile',
      ...disc,
      radius: 0.5,
      fill: css(palette.ink),
      outline: css(palette.backdrop),
      outlineWidth: 0.08,
      alpha,
    },
    ...(STROKES[sign] ?? []).map(stroke),
  ];
}

// biome-ignore format: a sign to a line. Each stroke is x, y, x, y…, in tenths of the disc's radius.
const STROKES: Record<string, number[][]> = {
  '<': [[3, -4, -4, 0, 3, 4]],
  '>': [[-3, -4, 4, 0, -3, 4]],
  '=': [[-4, -2, 4, -2], [-4, 2, 4, 2]],
  '≠': [[-4, -2, 4, -2], [-4, 2, 4, 2], [2, -5, -2, 5]],
  '→': [[-5, 0, 5, 0], [1, -4, 5, 0, 1, 4]],
  '←': [[-5, 0, 5, 0], [-1, -4, -5, 0, -1, 4]],
};
