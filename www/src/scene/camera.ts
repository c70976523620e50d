// The world has x to the east, y up and z to the south, and one unit is one cell.
import { clamp } from './motion';
import type { Tile, Vec2, Vec3 } from './shapes';

/** What the viewer has changed, on top of the framing that each scene picks for itself. */
export interface Camera {
  yaw: number;
  pitch: number;
  zoom: number;
  pan: Vec2;
  flat: boolean;
}

export const HOME: Camera = { yaw: 0, pitch: 0, zoom: 1, pan: [0, 0], flat: false };

export const orbited = (camera: Camera, yaw: number, pitch: number): Camera => ({
  ...camera,
  yaw: camera.yaw + yaw,
  pitch: clamp(camera.pitch + pitch, -0.6, 0.6),
  flat: false,
});

export function zoomed(camera: Camera, factor: number): Camera {
  const zoom = clamp(camera.zoom * factor, 0.4, 5);
  const change = zoom / camera.zoom;
  return { ...camera, zoom, pan: [camera.pan[0] * change, camera.pan[1] * change] };
}

export const panned = (camera: Camera, x: number, y: number): Camera => ({
  ...camera,
  pan: [camera.pan[0] + x, camera.pan[1] + y],
});

export interface Viewport {
  width: number;
  height: number;
  camera: Camera;
}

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

export const EAST: Vec3 = [1, 0, 0];
export const UP: Vec3 = [0, 1, 0];
export const SOUTH: Vec3 = [0, 0, 1];

/** A parallel projection, under which every flat face is an affine map. */
export class Lens {
  readonly right: Vec3;
  readonly up: Vec3;
  readonly towardsViewer: Vec3;
  private readonly origin: Vec2;

  constructor(
    readonly viewport: Viewport,
    readonly yaw: number,
    readonly pitch: number,
    /** Pixels to a cell. */
    readonly scale: number,
    private readonly focus: Vec3,
  ) {
    const sinYaw = Math.sin(yaw);
    const cosYaw = Math.cos(yaw);
    const sinPitch = Math.sin(pitch);
    const cosPitch = Math.cos(pitch);
    this.right = [cosYaw, 0, -sinYaw];
    this.up = [-sinPitch * sinYaw, cosPitch, -sinPitch * cosYaw];
    this.towardsViewer = [sinYaw * cosPitch, sinPitch, cosYaw * cosPitch];
    this.origin = [viewport.width / 2 + viewport.camera.pan[0], viewport.height / 2 + viewport.camera.pan[1]];
  }

  vector(vector: Vec3, length = 1): Vec2 {
    return [dot(vector, this.right) * this.scale * length, -dot(vector, this.up) * this.scale * length];
  }

  point(point: Vec3): Vec2 {
    const [x, y] = this.vector(along(point, this.focus, -1));
    return [this.origin[0] + x, this.origin[1] + y];
  }

  /** The point of the ground that is seen at a pixel. */
  ground([x, y]: Vec2): Vec3 {
    const across = along(this.focus, this.right, (x - this.origin[0]) / this.scale);
    const inPlane = along(across, this.up, (this.origin[1] - y) / this.scale);
    return along(inPlane, this.towardsViewer, -inPlane[1] / this.towardsViewer[1]);
  }

  /** The place of a level square. */
  level(centre: Vec3, size: number): Pick<Tile, 'kind' | 'centre' | 'right' | 'down'> {
    return { kind: 'tile', centre: this.point(centre), right: this.vector(EAST, size), down: this.vector(SOUTH, size) };
  }

  shows([x, y]: Vec2, marginInCells: number): boolean {
    const margin = marginInCells * this.scale;
    return x > -margin && y > -margin && x < this.viewport.width + margin && y < this.viewport.height + margin;
  }
}
