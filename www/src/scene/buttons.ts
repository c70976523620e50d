// The corners of the stage that the page's buttons stand in. Two stages side by side have theirs above them.
import type { Box } from './boxes';
import type { Viewport } from './camera';

const TOOLS_SIDE = 40;

/** In the top right corner. It is empty where there is no button. */
export function toolsButton({ width, isOneOfTwo }: Pick<Viewport, 'width' | 'isOneOfTwo'>): Box {
  const side = isOneOfTwo ? 0 : TOOLS_SIDE;
  return { left: width - side, top: 0, right: width, bottom: side };
}

/** In the bottom right corner. It has a text from 560 pixels up. */
export function unfoldButtonWidth({ width, isOneOfTwo }: Viewport): number {
  if (isOneOfTwo) return 0;
  return width < 560 ? 40 : 116;
}
