import { clamp } from './motion';
import type { Lie, Placement } from './shapes';
import { along, cross, dot, EAST, rotated, SOUTH, scaled, UP, unit, type Vec2, type Vec3 } from './vectors';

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
  pitch: clamp(camera.pitch + pitch, -0.6, 0.55),
  flat: false,
});

export function zoomed(camera: Camera, factor: number): Camera {
  const zoom = clamp(camera.zoom * factor, 0.1, 5);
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
  /** It stands beside another, and has no button beside its close-up. */
  isOneOfTwo?: boolean | undefined;
  /** In a demo, one tower stands without the chart of all six. */
  isDemo?: boolean | undefined;
}

export interface Angles {
  yaw: number;
  pitch: number;
}

const QUARTER_TURN = Math.PI / 2;

export const FROM_ABOVE: Angles = { yaw: 0, pitch: QUARTER_TURN };

/** An orthographic projection, under which every flat face is an affine map. It shows `focus` at the pixel `origin`. */
export class Lens {
  readonly right: Vec3;
  readonly up: Vec3;
  readonly towardsViewer: Vec3;

  constructor(
    readonly angles: Angles,
    /** Pixels to a cell. */
    readonly scale: number,
    private readonly focus: Vec3,
    private readonly origin: Vec2,
  ) {
    const { yaw, pitch } = angles;
    this.right = [Math.cos(yaw), 0, -Math.sin(yaw)];
    this.up = [-Math.sin(pitch) * Math.sin(yaw), Math.cos(pitch), -Math.sin(pitch) * Math.cos(yaw)];
    this.towardsViewer = cross(this.right, this.up);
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

  /**
   * How writing lies in a plane so that it reads the right way up: level on a wall, and on the ground along the
   * grid. It turns smoothly from the one to the other as the plane tips.
   */
  writingOn(normal: Vec3): Lie {
    const alongGrid = rotated(EAST, UP, Math.round(this.angles.yaw / QUARTER_TURN) * QUARTER_TURN);
    const flatness = normal[1] ** 4;
    const wanted = along(scaled(this.right, 1 - flatness), alongGrid, flatness);
    const right = unit(along(wanted, normal, -dot(wanted, normal)));
    return { right: this.vector(right, 1 / this.scale), down: this.vector(cross(right, normal), 1 / this.scale) };
  }

  /** The place of a level square. */
  level(centre: Vec3, size: number): Placement {
    return { centre: this.point(centre), right: this.vector(EAST, size), down: this.vector(SOUTH, size) };
  }
}
