// Rectangles on the screen, for keeping things clear of each other.
import type { Label, Vec2 } from './shapes';

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const boxAround = ([x, y]: Vec2, width: number, height = width): Box => ({
  left: x - width / 2,
  top: y - height / 2,
  right: x + width / 2,
  bottom: y + height / 2,
});

export const overlap = (a: Box, b: Box) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export const isClear = (box: Box, obstacles: readonly Box[]) => !obstacles.some((other) => overlap(box, other));

/** A label's width in font sizes, with its plate. A scene cannot measure text, so this errs on the wide side. */
export function widthInEms(text: string): number {
  const letters = [...text].reduce((sum, letter) => sum + (/[ ,]/.test(letter) ? 0.35 : letter > 'ÿ' ? 1 : 0.66), 0);
  return Math.max(1.6, letters + 0.9);
}

export const labelBox = ({ at, text, size }: Label) => boxAround(at, widthInEms(text) * size, size * 1.6);
