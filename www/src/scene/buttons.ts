// The corners of the stage that the page's buttons stand in.
import type { Box } from './boxes';
import type { Viewport } from './camera';

const TOOLS_SIDE = 40;

/** In the top right corner. One of two stages has Unfold there, and its tools elsewhere. */
export function toolsButton({ width }: Pick<Viewport, 'width'>): Box {
  return { left: width - TOOLS_SIDE, top: 0, right: width, bottom: TOOLS_SIDE };
}

/** In the bottom right corner. It has a text from 560 pixels up. */
export function unfoldButtonWidth({ width, isOneOfTwo }: Viewport): number {
  if (isOneOfTwo) return 0;
  return width < 560 ? 44 : 116;
}
