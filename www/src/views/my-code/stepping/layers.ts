// Lays a program's grids and lists of cells over the map: a grid fills its cells, and a list rings them.
import type { Layer } from '../../../../../common/judge';
import { samePoint } from '../../../scene/board';
import { css, mix, type Palette } from '../../../scene/palette';
import { badge, cornersOf, type Shape, type Tile } from '../../../scene/shapes';
import type { Overlay } from '../../../ui/stage/Stage';
import { myCode } from '../part';

/** These say no more than the fill does. */
const MARKS = /^(1|true)$/i;

function laidOn(tile: Tile, layers: Layer[], palette: Palette): Shape[] {
  const cell = tile.part === 'map' && tile.target && 'cell' in tile.target ? tile.target.cell : undefined;
  const markIn = (isGrid: boolean) =>
    layers.flatMap((layer) => (layer.isGrid === isGrid ? layer.cells : [])).find((own) => cell && samePoint(own, cell));
  const [filled, ringed] = [markIn(true), markIn(false)];
  const marked = {
    ...tile,
    ...(filled && { fill: css(mix(palette.tile, palette.trail, 0.4)) }),
    ...(ringed && { outline: css(palette.trail), outlineWidth: 0.09 }),
  };
  if (!filled || MARKS.test(filled.text)) return [marked];
  const [[left, top] = tile.centre] = cornersOf(tile);
  const [x, y] = tile.centre;
  return [marked, badge(filled.text, [(2 * left + x) / 3, (2 * top + y) / 3], tile.right[0] * 0.2, palette.trail)];
}

export const overlay: Overlay = (shapes, palette) => {
  const layers = myCode.stepper.layers.value || [];
  return shapes.flatMap((shape) => (shape.kind === 'tile' ? laidOn(shape, layers, palette) : shape));
};
