// Rectangles on the screen, for laying things out and keeping them clear of each other.
import type { Vec2 } from './vectors';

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

export function boundsOf(points: readonly Vec2[]): Box {
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

/** A box that a tiny stage has squeezed to nothing still counts as a pixel. */
export const widthOf = ({ left, right }: Box) => Math.max(1, right - left);
export const heightOf = ({ top, bottom }: Box) => Math.max(1, bottom - top);
export const centreOf = ({ left, top, right, bottom }: Box): Vec2 => [(left + right) / 2, (top + bottom) / 2];

export const overlap = (a: Box, b: Box) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export const isClear = (box: Box, obstacles: readonly Box[]) => !obstacles.some((other) => overlap(box, other));

export const contains = (outer: Box, inner: Box) =>
  inner.left >= outer.left && inner.top >= outer.top && inner.right <= outer.right && inner.bottom <= outer.bottom;

/** A text's width in font sizes. A scene cannot measure text, so this errs on the wide side. */
export const widthInEms = (text: string) =>
  [...text].reduce((sum, letter) => sum + (letter === ' ' ? 0.35 : letter > 'ÿ' ? 1 : 0.7), 0);
