// Signs that read the same in every language.
import type { Direction, MoveEvent } from '../engine';

export const ARROWS: Record<Direction, string> = { north: '↑', east: '→', south: '↓', west: '←' };

export const comparison = ({ landed, compared }: MoveEvent) =>
  ['<', '=', '>'][Math.sign(landed.die.bottom - compared) + 1] ?? '';

const grouping = new Intl.NumberFormat('en-US');

/** Korean and English both group digits in threes, with commas. NaN is a value that is not known. */
export const number = (value: number | bigint) => (Number.isNaN(value) ? '?' : grouping.format(value));
