// The frames of an animation: the same moments and scenes as playback, with the beat's sentence underneath.
import type { Run } from '../../../../../common/engine';
import { drawRun, momentAt } from '../../../problems';
import type { Scene } from '../../../problems/descriptor';
import { endOf, HOLD_MS, movingMs, type Time } from '../../../problems/timeline';
import { blankCanvas, FONT_FAMILY, paint } from '../../../scene/paint';
import { css, paletteFor } from '../../../scene/palette';
import { drawUnfolding } from '../../../scene/unfolding';
import { type Subject, stepsOf } from './subject';

export const WIDTH = 640;
const STAGE_HEIGHT = 380;
export const HEIGHT = STAGE_HEIGHT + 64;
const FONT_SIZE = 16;
const FRAME_MS = 80;
/** A caption that loops cannot be paused, so it stands for longer than in playback. */
const READING_MS = 2 * HOLD_MS;

export type Frame = ReturnType<typeof framesOf>[number];

export function framesOf(subject: Subject) {
  return stepsOf(subject).flatMap((step) =>
    momentAt(subject.run, endOf(step), subject.tower).beats.flatMap((beat, index) => {
      const count = Math.ceil(movingMs(beat) / FRAME_MS);
      return Array.from({ length: count }, (_, frame) => ({
        time: { step, beat: index, ms: (frame + 1) * FRAME_MS },
        delayMs: frame === count - 1 ? READING_MS : FRAME_MS,
      }));
    }),
  );
}

function wrapped(context: CanvasRenderingContext2D, text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && context.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Returns a function that draws the frame at a time, and gives its pixels. */
export function framePainter(subject: Subject, scene: Scene): (time: Time) => Uint8ClampedArray {
  const { run, rival, tower, camera, words } = subject;
  const palette = paletteFor(subject.isDark, false);
  const runs = rival ? [run, rival] : [run];
  const width = WIDTH / runs.length;
  const stage = blankCanvas(width, STAGE_HEIGHT);
  const context = blankCanvas(WIDTH, HEIGHT);
  const viewport = { width, height: STAGE_HEIGHT, camera };
  const unfolded = Number(subject.isUnfolded);
  const shot = { steps: run.summary().steps, viewport, palette, words, unfolded, drawUnfolding };
  const size = FONT_SIZE - (rival ? 3 : 0);

  function drawSide(played: Run, time: Time, left: number): void {
    const moment = momentAt(played, time, tower ?? momentAt(run, time).tower);
    const isRight = played === run;
    paint(stage, drawRun(scene, played, { ...shot, moment }, isRight ? rival : run), 1, palette.backdrop);
    context.drawImage(stage.canvas, left, 0);
    context.fillStyle = css(palette.ink);
    context.font = `600 ${size}px ${FONT_FAMILY}`;
    const mark = rival ? `${isRight ? '✓' : '✕'} ` : '';
    const lines = wrapped(context, `${mark}${words.number(time.step)} · ${moment.beat.sentence(words)}`, width - 28);
    const top = STAGE_HEIGHT + 32 - (lines.length - 1) * size * 0.68 + size * 0.35;
    lines.forEach((line, index) => {
      context.fillText(line, left + 14, top + index * size * 1.36);
    });
  }

  return (time) => {
    context.fillStyle = css(palette.tile);
    context.fillRect(0, STAGE_HEIGHT, WIDTH, HEIGHT);
    runs.forEach((played, side) => {
      drawSide(played, time, side * width);
    });
    return context.getImageData(0, 0, WIDTH, HEIGHT).data;
  };
}
