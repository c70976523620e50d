import './stop-picture.css';
import { effect } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Run } from '../../../../common/engine';
import type { Stop } from '../../lessons/lesson';
import { withRunOf } from '../../lessons/stop-run';
import { drawRun, momentAt, problemOf } from '../../problems';
import { endOf } from '../../problems/timeline';
import { HOME } from '../../scene/camera';
import { paint } from '../../scene/paint';
import { type Palette, paletteFor } from '../../scene/palette';
import { settings } from '../../ui/page';
import { sceneOf } from '../../ui/stage/scenes';
import type { Words } from '../../words';

/** Large enough for the stage's own layout. The style sheet scales it. */
const viewport = { width: 420, height: 280, camera: HOME };

function drawOpening({ state, beat, searched }: Stop, run: Run, palette: Palette, words: Words) {
  const { problem, steps } = run.summary();
  const scene = sceneOf(problemOf(problem));
  // A search by hand has yet to find what its beat ends with.
  const shownBeat = beat && searched !== undefined ? beat - 1 : (beat ?? state.beat);
  const moment = momentAt(run, endOf(Math.min(state.step ?? 0, steps), shownBeat), state.tower);
  return typeof scene === 'object' ? drawRun(scene, run, { moment, steps, viewport, palette, words }) : [];
}

/** The stage as a stop opens. It stays blank where the input cannot be read, or the scene cannot be fetched. */
export function StopPicture({ stop, isPrinted }: { stop: Stop; isPrinted?: boolean }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const ratio = isPrinted ? 2 : 1;
  function repaint(): void {
    const palette = paletteFor(settings.isDark.value && !isPrinted, false);
    const shapes = withRunOf(stop, (run) => drawOpening(stop, run, palette, settings.words.value));
    paint(canvas.current?.getContext('2d') as CanvasRenderingContext2D, shapes ?? [], ratio, palette.backdrop);
  }
  useLayoutEffect(() => effect(repaint), [stop]);
  const size = { width: viewport.width * ratio, height: viewport.height * ratio };
  // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a canvas takes no focus, and the words beside it name the stop.
  return <canvas ref={canvas} class="stop-picture" aria-hidden="true" {...size} />;
}
