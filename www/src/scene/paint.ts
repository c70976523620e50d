// The only code that touches a canvas context.

import { type Colour, css } from './palette';
import type { Label, Panel, Path, Shape, Tile } from './shapes';

export const FONT_FAMILY = 'system-ui, "Apple SD Gothic Neo", "Noto Sans KR", "Noto Sans CJK KR", sans-serif';
/** Text is scaled from this one size, since setting a font is slow and browsers round tiny sizes. */
const FONT_SIZE = 40;
/** From a digit's middle to its baseline, in font sizes. */
const BASELINE = 0.36;

const PIP_SPACING = 0.27;
// biome-ignore format: a face to a line. Each pip is its column and row, from the middle.
const PIPS: readonly (readonly [number, number])[][] = [
  [[0, 0]],
  [[1, -1], [-1, 1]],
  [[1, -1], [0, 0], [-1, 1]],
  [[-1, -1], [1, -1], [-1, 1], [1, 1]],
  [[-1, -1], [1, -1], [0, 0], [-1, 1], [1, 1]],
  [[-1, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [1, 1]],
];

export function blankCanvas(width: number, height: number) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

export function paint(context: CanvasRenderingContext2D, shapes: Shape[], pixelRatio: number, backdrop: Colour) {
  context.resetTransform();
  context.globalAlpha = 1;
  context.fillStyle = css(backdrop);
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.font = `600 ${FONT_SIZE}px ${FONT_FAMILY}`;
  context.textAlign = 'center';
  context.lineJoin = 'round';
  context.lineCap = 'round';

  const begin = (a: number, b: number, c: number, d: number, x: number, y: number) => {
    context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
    context.transform(a, b, c, d, x, y);
    context.beginPath();
  };
  const fillWith = (style: string) => {
    context.fillStyle = style;
    context.fill();
  };
  const strokeWith = (style: string, width: number) => {
    context.strokeStyle = style;
    context.lineWidth = width;
    context.stroke();
  };

  const tile = ({ centre, right, down, fill, radius, outline, outlineWidth = 0.04, pips }: Tile) => {
    if (!fill && !outline && !pips) return;
    begin(...right, ...down, ...centre);
    context.roundRect(-0.5, -0.5, 1, 1, radius);
    if (fill) fillWith(fill);
    if (outline) strokeWith(outline, outlineWidth);
    if (!pips) return;
    for (const [column, row] of PIPS[pips.count - 1] ?? []) {
      context.beginPath();
      context.arc(column * PIP_SPACING, row * PIP_SPACING, pips.count === 1 ? 0.16 : 0.105, 0, 2 * Math.PI);
      fillWith(pips.ink);
    }
  };

  // A line of under one device pixel is drawn the quick way.
  const path = ({ points, fill, stroke, width = 0.8 / pixelRatio }: Path) => {
    begin(1, 0, 0, 1, 0, 0);
    for (const [x, y] of points) context.lineTo(x, y);
    if (fill) {
      context.closePath();
      fillWith(fill);
    }
    strokeWith(stroke, width);
  };

  const panel = ({ box: { left, top, right, bottom }, radius, fill }: Panel) => {
    begin(1, 0, 0, 1, 0, 0);
    context.roundRect(left, top, right - left, bottom - top, radius);
    fillWith(fill);
  };

  const label = ({ at, text, size, ink, plate, lie }: Label) => {
    begin(...(lie?.right ?? [1, 0]), ...(lie?.down ?? [0, 1]), ...at);
    context.scale(size / FONT_SIZE, size / FONT_SIZE);
    if (plate) {
      const height = FONT_SIZE * 1.5;
      const width = Math.max(height, context.measureText(text).width + FONT_SIZE * 0.7);
      context.roundRect(-width / 2, -height / 2, width, height, height / 2);
      fillWith(plate);
    }
    context.fillStyle = ink;
    context.fillText(text, 0, FONT_SIZE * BASELINE);
  };

  for (const shape of shapes) {
    context.globalAlpha = shape.alpha ?? 1;
    if (shape.kind === 'tile') tile(shape);
    else if (shape.kind === 'path') path(shape);
    else if (shape.kind === 'panel') panel(shape);
    else if (shape.kind === 'label') label(shape);
  }
}
