// A picture of the stage at the end of a step, away from the page's own stage.
import type { Run } from '../../../common/engine';
import { HOME } from '../scene/camera';
import { paint } from '../scene/paint';
import { css, paletteFor } from '../scene/palette';
import type { Words } from '../words';
import { drawRun, momentAt, problemOf } from './index';
import { endOf } from './timeline';

interface Still {
  step: number;
  /** Without one, the step has been played to its end. */
  beat?: number | undefined;
  /** In CSS pixels. */
  width: number;
  height: number;
  pixelRatio: number;
  words: Words;
  isDark: boolean;
  tower?: number | undefined;
  /** A run whose differences from this one are marked. */
  rival?: Run | undefined;
}

/** Sizes the canvas and paints it. The runs must not be freed before it resolves. */
export async function paintStill(canvas: HTMLCanvasElement, run: Run, still: Still): Promise<void> {
  const { step, beat, width, height, pixelRatio, words, isDark, tower, rival } = still;
  const { problem, steps } = run.summary();
  const scene = await problemOf(problem).scene();
  const palette = paletteFor(isDark, false);
  const moment = momentAt(run, endOf(Math.min(step, steps), beat), tower);
  const shapes = drawRun(
    scene,
    run,
    { moment, steps, viewport: { width, height, camera: HOME }, palette, words },
    rival,
  );
  Object.assign(canvas, { width: Math.round(width * pixelRatio), height: Math.round(height * pixelRatio) });
  paint(canvas.getContext('2d') as CanvasRenderingContext2D, shapes, pixelRatio, css(palette.backdrop));
}
