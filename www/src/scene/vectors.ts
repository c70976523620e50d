// The world has x to the east, y up and z to the south, and one unit is one cell.
export type Vec2 = readonly [number, number];
export type Vec3 = readonly [number, number, number];

export const ORIGIN: Vec3 = [0, 0, 0];
export const EAST: Vec3 = [1, 0, 0];
export const UP: Vec3 = [0, 1, 0];
export const SOUTH: Vec3 = [0, 0, 1];

export const dot = (a: Vec3, b: Vec3) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export const cross = (a: Vec3, b: Vec3): Vec3 => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

export const along = (from: Vec3, direction: Vec3, distance: number): Vec3 => [
  from[0] + direction[0] * distance,
  from[1] + direction[1] * distance,
  from[2] + direction[2] * distance,
];

export const scaled = (vector: Vec3, factor: number) => along(ORIGIN, vector, factor);

export const unit = (vector: Vec3) => scaled(vector, 1 / Math.sqrt(dot(vector, vector)));

/** Anticlockwise about a unit axis. */
export function rotated(vector: Vec3, axis: Vec3, angle: number): Vec3 {
  const onAxis = scaled(axis, dot(axis, vector));
  return along(along(onAxis, along(vector, onAxis, -1), Math.cos(angle)), cross(axis, vector), Math.sin(angle));
}

/** The same angle, between −π and π. */
export const wrapped = (angle: number) => Math.atan2(Math.sin(angle), Math.cos(angle));
