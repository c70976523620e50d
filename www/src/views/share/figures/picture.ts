// The stages that are on screen, as one picture.
import { blankCanvas, FONT_FAMILY } from '../../../scene/paint';

export const blobOf = ({ canvas }: CanvasRenderingContext2D) =>
  new Promise<Blob>((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('No picture')))),
  );

/** They stand side by side, each under its `data-caption`. */
export function pictureOf(stages: HTMLCanvasElement[]): Promise<Blob> {
  const fontSize = stages.some(({ dataset }) => dataset.caption) ? 16 * devicePixelRatio : 0;
  const width = stages.reduce((sum, stage) => sum + stage.width, 0);
  const context = blankCanvas(width, Math.max(...stages.map(({ height }) => height)) + 2 * fontSize);
  const colours = getComputedStyle(stages[0]?.parentElement ?? document.body);
  context.fillStyle = colours.backgroundColor;
  context.fillRect(0, 0, width, context.canvas.height);
  context.fillStyle = colours.color;
  context.font = `600 ${fontSize}px ${FONT_FAMILY}`;
  context.textAlign = 'center';
  let left = 0;
  for (const stage of stages) {
    context.drawImage(stage, left, 2 * fontSize);
    context.fillText(stage.dataset.caption ?? '', left + stage.width / 2, 1.5 * fontSize, stage.width);
    left += stage.width;
  }
  return blobOf(context);
}
