// Frames the six towers: whole where their digits stay readable, else their tops.
import type { Window } from '../../../../checker/engine';
import { along, Lens, UP, type Viewport } from '../../scene/camera';
import { cardSize } from '../../scene/cards';
import { clamp } from '../../scene/motion';
import type { Vec3 } from '../../scene/shapes';

export const TOWERS = 6;
const HOME_YAW = 0.5;
const HOME_PITCH = 0.42;

// In pixels.
const SMALLEST_WHOLE_DIE = 19;
const LARGEST_DIE = 120;
const SMALLEST_DIE = 12;
const TOP_MARGIN = 10;
/** Towers that reach the top of the stage keep this far from its right side, for the buttons there. */
const RIGHT_MARGIN = 68;
const LEFT_MARGIN = 22;
const FOOT_MARGIN = 16;

// In sides of a die.
const SPACING = { least: 1.75, most: 2.7 };
/** How far a plinth reaches down the screen from the middle of its tower's foot. */
const PLINTH_REACH = 0.52;
/** How far a die's far corner reaches up the screen, and its near corner down. */
const CORNER_REACH = 0.3;
/** The levels in view of a tower that is too tall to be seen whole. */
const FOLLOWED_LEVELS = 4;

export interface TowersView {
  lens: Lens;
  /** The middle of a tower's foot. */
  siteOf(firstBottom: number): Vec3;
  /** From one tower to the next, in pixels. */
  pitchPixels: number;
  /** The gap under a die in the air, in sides of a die. It holds a row of cards. */
  hover: number;
  /** The dice that may be in view. */
  window: Window;
}

const hoverAt = (scale: number) => (cardSize(scale * 1.3) * 0.55) / scale + 0.42;

/** The size of a die at which so many levels fit, with the top one in the air. */
function scaleToFit(levels: number, height: number): number {
  const room = height - TOP_MARGIN - FOOT_MARGIN;
  const sidesWith = (hover: number) => (levels + hover) * Math.cos(HOME_PITCH) + PLINTH_REACH + CORNER_REACH;
  const estimate = Math.max(SMALLEST_DIE, room / sidesWith(1));
  return room / sidesWith(hoverAt(estimate));
}

/** `height` is that of the towers now, and `steps` the one that they will reach. */
export function frameTowers(viewport: Viewport, steps: number, watched: number, height: number): TowersView {
  const { camera } = viewport;
  const whole = scaleToFit(Math.max(steps, 2), viewport.height);
  const isWhole = whole >= Math.max(SMALLEST_WHOLE_DIE, viewport.height / 13);
  const byHeight = isWhole ? whole : scaleToFit(FOLLOWED_LEVELS, viewport.height);
  const rowWidth = viewport.width - LEFT_MARGIN - RIGHT_MARGIN;
  const byWidth = Math.max(rowWidth / (TOWERS * SPACING.least), SMALLEST_WHOLE_DIE + 7);
  const homeScale = clamp(Math.min(byHeight, byWidth), SMALLEST_DIE, LARGEST_DIE);
  const scale = homeScale * camera.zoom;
  const hover = hoverAt(scale);

  // The row looks level from the home view, and spreads over the width that there is.
  const spacing = clamp(rowWidth / TOWERS / homeScale, SPACING.least, SPACING.most);
  const rowDirection: Vec3 = camera.flat ? [1, 0, 0] : [Math.cos(HOME_YAW), 0, -Math.sin(HOME_YAW)];
  const siteOf = (firstBottom: number) => along([0, 0, 0], rowDirection, (firstBottom - 3.5) * spacing);

  const halfInView = viewport.width / scale / spacing / 2;
  const underButtons = (TOWERS * spacing * homeScale - viewport.width) / 2 + RIGHT_MARGIN;
  const spareAtLeft = halfInView - TOWERS / 2;
  const shiftLeft = clamp(underButtons / homeScale / spacing, 0, spareAtLeft);
  const middle = spareAtLeft >= 0 ? 3.5 + shiftLeft : clamp(watched, 0.5 + halfInView, TOWERS + 0.5 - halfInView);

  // The view stands on the plinths until the towers would outgrow it, and then rises with them.
  const yaw = camera.flat ? 0 : HOME_YAW + camera.yaw;
  const pitch = camera.flat ? 0 : Math.max(0, HOME_PITCH + camera.pitch);
  const levelPixels = scale * Math.cos(pitch);
  const centreToTop = viewport.height / 2 - TOP_MARGIN - CORNER_REACH * scale;
  const centreToFoot = viewport.height / 2 - FOOT_MARGIN - PLINTH_REACH * scale;
  const standingLevel = Math.min(centreToFoot / levelPixels, (steps + hover) / 2);
  const centreLevel = Math.max(standingLevel, height + hover - centreToTop / levelPixels);
  const lens = new Lens(viewport, yaw, pitch, scale, along(siteOf(middle), UP, centreLevel));

  // After an orbit the towers stand at different depths, so some show more levels than others.
  const spare = 3 + Math.ceil(TOWERS * spacing * Math.tan(pitch) * Math.abs(Math.sin(camera.yaw)));
  const lowest = Math.floor((lens.point(siteOf(watched))[1] - viewport.height) / levelPixels);
  const rows = Math.ceil(viewport.height / levelPixels) + 2 * spare;
  const window = { row: Math.max(0, lowest - spare), column: 0, rows, columns: TOWERS };
  return { lens, siteOf, pitchPixels: spacing * scale, hover, window };
}
