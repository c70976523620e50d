// Lays the stage out for towers: the watched one large at the left, and a chart of all six beside it.
import type { Window } from '../../../../common/engine';
import { type Box, centreOf, heightOf, widthInEms, widthOf } from '../../scene/boxes';
import { toolsButton } from '../../scene/buttons';
import { type Angles, type Camera, Lens, type Viewport } from '../../scene/camera';
import { stageAreas } from '../../scene/close-up';
import { clamp } from '../../scene/motion';
import { ORIGIN } from '../../scene/vectors';

export const TOWERS = 6;
/** The gap under a die in the air, in sides. It leaves room to turn. */
export const HOVER = 0.55;

const HOME_ANGLES: Angles = { yaw: 0.58, pitch: 0.38 };
const FROM_THE_FRONT: Angles = { yaw: 0, pitch: 0 };
/** On a narrower stage the watched tower stands alone. */
const NARROWEST_WITH_CHART = 280;
/** The most dice that are fitted in whole, and the fewest pixels that one of them may get. */
const MOST_LEVELS = 6;
const SMALLEST_LEVEL = 58;
/** Further out, a frame would hold too many dice. */
const LEAST_ZOOM = 0.4;
/** How far a die's far corner reaches above the middle of its top, and a plinth below its own, in sides. */
const REACH = { top: 0.22, foot: 0.37 };

export interface Chart {
  /** Holds the dice. The sums stand above it, and the towers' names below. */
  area: Box;
  labelSize: number;
  /** Sums that may grow too wide to stand side by side take two rows. */
  sumRows: 1 | 2;
  /** In pixels: the side of a die, and where the towers stand, which is below the area once they outgrow it. */
  side: number;
  foot: number;
}

export interface TowersView {
  /** The watched tower stands at its origin. */
  lens: Lens;
  area: Box;
  /** The lowest level of that tower that may be in view. */
  lowest: number;
  chart: Chart | undefined;
  band: Box;
  /** The dice that may be in view. */
  window: Window;
}

/** The view draws back as the tower grows, until its dice would be too small, and then rises with its top. */
function frameTower(area: Box, camera: Camera, reach: number) {
  const turned = { yaw: HOME_ANGLES.yaw + camera.yaw, pitch: Math.max(0, HOME_ANGLES.pitch + camera.pitch) };
  const angles = camera.flat ? FROM_THE_FRONT : turned;
  const levels = clamp(reach, 3, clamp(heightOf(area) / SMALLEST_LEVEL, 3, MOST_LEVELS));
  const byHeight = heightOf(area) / (levels * Math.cos(HOME_ANGLES.pitch) + REACH.top + REACH.foot);
  const scale = Math.min(byHeight, widthOf(area) / 1.72) * Math.max(camera.zoom, LEAST_ZOOM);
  const levelPixels = scale * Math.cos(angles.pitch);
  const foot =
    camera.pan[1] + Math.max(area.bottom - REACH.foot * scale, area.top + REACH.top * scale + reach * levelPixels);
  const lens = new Lens(angles, scale, ORIGIN, [centreOf(area)[0] + camera.pan[0], foot]);
  return { lens, lowest: Math.max(0, Math.floor((foot - area.bottom - scale * 0.7) / levelPixels)) };
}

function frameChart(room: Box, steps: number, height: number): Chart {
  const labelSize = clamp(widthOf(room) / 30, 10, 22);
  const widestSum = (widthInEms(String(6 * steps)) + 0.7) * labelSize;
  const sumRows = widestSum > widthOf(room) / TOWERS ? 2 : 1;
  const area = {
    ...room,
    top: room.top + labelSize * (sumRows === 1 ? 2.6 : 3.9),
    bottom: room.bottom - labelSize * 2,
  };
  const widest = (widthOf(area) / TOWERS) * 0.72;
  const mostRows = Math.ceil(heightOf(area) / Math.max(20, widest * 0.7));
  const side = Math.min(widest, heightOf(area) / Math.min(steps, mostRows));
  return { area, labelSize, sumRows, side, foot: Math.max(area.bottom, area.top + height * side) };
}

/** `reach` is how high the watched tower's view must go, `height` is that of the chart's towers, and `steps` their last. */
export function frameTowers(viewport: Viewport, steps: number, reach: number, height: number): TowersView {
  const { scene, band } = stageAreas(viewport);
  const hasChart = viewport.width >= NARROWEST_WITH_CHART && !viewport.isDemo;
  const split = viewport.width * 0.36;
  // What each die adds is written at the tower's left.
  const area = hasChart ? { left: split * 0.18, top: 2, right: split, bottom: band.bottom - 2 } : { ...scene, top: 2 };
  const { lens, lowest } = frameTower(area, viewport.camera, reach);
  const chartRoom = { ...scene, left: split, top: toolsButton(viewport).bottom, right: scene.right - 6 };
  const chart = hasChart ? frameChart(chartRoom, steps, height) : undefined;

  // The die under the newest is always needed, for the close-up.
  const lowestInChart = chart ? Math.floor((chart.foot - chart.area.bottom) / chart.side) : lowest;
  const row = Math.min(lowest, lowestInChart, Math.max(0, Math.floor(height) - 2));
  const window = { row, column: 0, rows: Math.ceil(reach) + 1 - row, columns: TOWERS };
  return { lens, area, lowest, chart, band: chart ? { ...band, left: split } : band, window };
}
