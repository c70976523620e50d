// The only code that touches a canvas context.
import type { Label, Path, Shape, Tile } from './shapes';

export const FONT_FAMILY = 'system-ui, "Apple SD Gothic Neo", "Noto Sans KR", "Noto Sans CJK KR", sans-serif';
/** Tiles are drawn this many units wide, since browsers round tiny font sizes. */
const TILE = 100;
/** From a digit's middle to its baseline, in font sizes. */
const BASELINE = 0.36;

export function paint(
  context: CanvasRenderingContext2D,
  shapes: readonly Shape[],
  pixelRatio: number,
  backdrop: string,
) {
  context.resetTransform();
  context.globalAlpha = 1;
  context.fillStyle = backdrop;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.textAlign = 'center';
  context.lineJoin = 'round';
  context.lineCap = 'round';

  let fontSize = 0;
  const write = (text: string, size: number, ink: string, y = 0) => {
    // Setting a font is slow even when it is the same one.
    if (size !== fontSize) context.font = `600 ${size}px ${FONT_FAMILY}`;
    fontSize = size;
    context.fillStyle = ink;
    context.fillText(text, 0, y + size * BASELINE);
  };

  const tile = (shape: Tile) => {
    const { centre, right, down, fill, radius, outline, outlineWidth = 0.04 } = shape;
    const { text, caption, ink, textSize = 0.5, textShift, textTurn } = shape;
    const unit = pixelRatio / TILE;
    context.setTransform(
      right[0] * unit,
      right[1] * unit,
      down[0] * unit,
      down[1] * unit,
      centre[0] * pixelRatio,
      centre[1] * pixelRatio,
    );
    context.beginPath();
    context.roundRect(-TILE / 2, -TILE / 2, TILE, TILE, radius * TILE);
    context.fillStyle = fill;
    context.fill();
    if (outline) {
      context.strokeStyle = outline;
      context.lineWidth = outlineWidth * TILE;
      context.stroke();
    }
    if (textShift) context.translate(textShift[0] * TILE, textShift[1] * TILE);
    if (textTurn) context.rotate(textTurn);
    if (caption && ink) write(caption, TILE * 0.21, ink, TILE * -0.28);
    if (text && ink) write(text, textSize * TILE, ink, caption ? TILE * 0.14 : 0);
  };

  const path = ({ points, fill, stroke, width }: Path) => {
    context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
    context.beginPath();
    for (const [x, y] of points) context.lineTo(x, y);
    if (fill) {
      context.closePath();
      context.fillStyle = fill;
      context.fill();
    }
    context.strokeStyle = stroke;
    context.lineWidth = width;
    context.stroke();
  };

  const label = ({ at, text, size, ink, plate }: Label) => {
    context.setTransform(pixelRatio, 0, 0, pixelRatio, at[0] * pixelRatio, at[1] * pixelRatio);
    if (plate) {
      write('', size, plate);
      const height = size * 1.6;
      const width = Math.max(height, context.measureText(text).width + size * 0.9);
      context.beginPath();
      context.roundRect(-width / 2, -height / 2, width, height, height / 2);
      context.fill();
    }
    write(text, size, ink);
  };

  for (const shape of shapes) {
    context.globalAlpha = shape.alpha ?? 1;
    if (shape.kind === 'tile') tile(shape);
    else if (shape.kind === 'path') path(shape);
    else label(shape);
  }
}
