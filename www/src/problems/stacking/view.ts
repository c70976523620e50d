// Lays the stage out for towers: the watched one large at the left, and all six small beside it.
import type { Window } from '../../../../checker/engine';
import { type Box, centreOf, heightOf, widthOf } from '../../scene/boxes';
import { type Angles, Lens, type Viewport } from '../../scene/camera';
import { stageAreas } from '../../scene/close-up';
import { clamp } from '../../scene/motion';
import { ORIGIN, type Vec2 } from '../../scene/vectors';

export const TOWERS = 6;
/** The gap under a die in the air, in sides. It leaves room to turn. */
export const HOVER = 0.55;

const HOME_ANGLES: Angles = { yaw: 0.58, pitch: 0.38, skew: 0 };
const FROM_THE_FRONT: Angles = { yaw: 0, pitch: 0, skew: 0 };
/** On a narrower stage the watched tower stands alone. */
const NARROWEST_WITH_SIX = 280;
/** The most dice that are fitted in whole, and the fewest pixels that one of them may get. */
const MOST_LEVELS = 6;
const SMALLEST_LEVEL = 52;
/** How far a die's far corner reaches above the middle of its top, and a plinth below its own, in sides. */
const REACH = { top: 0.22, foot: 0.33 };
/** The tools button stands above the small towers. */
const BUTTON_HEIGHT = 40;

/** A tower stands at the origin of its own lens. */
export interface TowerView {
  lens: Lens;
  area: Box;
  /** The lowest level that may be in view. */
  lowest: number;
}

export interface TowersView {
  watched: TowerView;
  /** By first bottom. Empty on a narrow stage. */
  six: TowerView[];
  /** The size of the small towers' labels. */
  labelSize: number;
  band: Box;
  /** The dice that may be in view. */
  window: Window;
}

const scaleToFit = (area: Box, levels: number) =>
  heightOf(area) / (levels * Math.cos(HOME_ANGLES.pitch) + REACH.top + REACH.foot);

/** The view stands on the plinth until a tower of `height` would outgrow the area, and then rises with it. */
function frameTower(area: Box, angles: Angles, scale: number, height: number, pan: Vec2): TowerView {
  const levelPixels = scale * Math.cos(angles.pitch);
  const foot = Math.max(area.bottom - REACH.foot * scale, area.top + REACH.top * scale + height * levelPixels);
  const lowest = Math.max(0, Math.floor((foot + pan[1] - area.bottom) / levelPixels) - 1);
  return { lens: new Lens(angles, scale, ORIGIN, [centreOf(area)[0] + pan[0], foot + pan[1]]), area, lowest };
}

/** `reach` is how high the watched tower's view must go, and `height` is that of the small towers. */
export function frameTowers(viewport: Viewport, reach: number, height: number): TowersView {
  const { width, camera } = viewport;
  const { scene, band } = stageAreas(viewport);
  const turned = { yaw: HOME_ANGLES.yaw + camera.yaw, pitch: Math.max(0, HOME_ANGLES.pitch + camera.pitch), skew: 0 };
  const angles = camera.flat ? FROM_THE_FRONT : turned;
  const hasSix = width >= NARROWEST_WITH_SIX;
  const split = hasSix ? width * 0.35 : width;

  // The view draws back as the tower grows, until its dice would be too small, and then follows its top.
  const area = { left: hasSix ? split * 0.18 : 0, top: 2, right: split, bottom: (hasSix ? band : scene).bottom - 2 };
  const mostLevels = clamp(heightOf(area) / SMALLEST_LEVEL, 3, MOST_LEVELS);
  const scaleFor = (levels: number) => Math.min(scaleToFit(area, Math.min(levels, mostLevels)), split / 2.1);
  const watched = frameTower(area, angles, scaleFor(Math.max(3, reach)) * camera.zoom, reach, camera.pan);

  const columnWidth = (width - split - 6) / TOWERS;
  const labelSize = clamp(columnWidth * 0.2, 10, 22);
  const column = (index: number): Box => ({
    left: split + index * columnWidth,
    top: BUTTON_HEIGHT + labelSize * 2,
    right: split + (index + 1) * columnWidth,
    bottom: scene.bottom - labelSize * 2,
  });
  const smallScale = Math.min(widthOf(column(0)) / 1.65, scaleFor(mostLevels) * 0.58);
  const six = Array.from({ length: hasSix ? TOWERS : 0 }, (_, index) =>
    frameTower(column(index), angles, smallScale, height, [0, 0]),
  );

  // The die under the newest is always needed, for the close-up.
  const row = Math.min(watched.lowest, ...six.map(({ lowest }) => lowest), Math.max(0, Math.floor(height) - 2));
  const window = { row, column: 0, rows: Math.ceil(reach) + 1 - row, columns: TOWERS };
  return { watched, six, labelSize, band: hasSix ? { ...band, left: split } : band, window };
}
