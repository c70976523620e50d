import type { Vec2 } from './vectors';

export const clamp = (value: number, min: number, max: number) => Math.min(max, Math.max(min, value));

export const lerp = (from: number, to: number, t: number) => from + (to - from) * t;

export const lerp2 = (from: Vec2, to: Vec2, t: number): Vec2 => [lerp(from[0], to[0], t), lerp(from[1], to[1], t)];

/** Goes smoothly from 0 to 1 while `t` goes from `start` to `end`. */
export function ease(t: number, start = 0, end = 1): number {
  const part = clamp((t - start) / (end - start), 0, 1);
  return part * part * (3 - 2 * part);
}

/** Goes from 0 up to 1 and back. */
export const thereAndBack = (t: number) => ease(t, 0, 0.5) - ease(t, 0.5, 1);

const LANDS_AT = 0.82;

/** From 0 to 1 as a heavy thing goes over its edge: it is heaved up, slows at the top, falls, and rebounds once. */
export function topple(t: number): number {
  if (t >= LANDS_AT) return 1 - 0.035 * Math.sin((Math.PI * (t - LANDS_AT)) / (1 - LANDS_AT));
  const part = t / LANDS_AT;
  return 0.38 * ease(part, 0, 0.62) + 0.62 * part ** 3;
}

/** When `topple` first reaches an angle. */
export function timeToTopple(angle: number): number {
  let t = 0;
  while (t < LANDS_AT && topple(t) < angle) t += 0.005;
  return t;
}
