import './stop-picture.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Stop } from '../../lessons/lesson';
import { runOf } from '../../lessons/stop-run';
import { paintStill } from '../../problems/still';
import { usePage, useWords } from '../../ui/context';

/** Large enough for the stage's own layout. The style sheet scales it. */
const SIZE = { width: 420, height: 280 };

/** The stage as a stop opens. It stays blank where the input cannot be read, or the scene cannot be fetched. */
export function StopPicture({ stop, isPrinted }: { stop: Stop; isPrinted?: boolean }) {
  const { state } = stop;
  const canvas = useRef<HTMLCanvasElement>(null);
  const words = useWords();
  const isDark = usePage().settings.isDark.value && !isPrinted;
  useLayoutEffect(() => {
    const run = runOf(stop);
    const element = canvas.current as HTMLCanvasElement;
    if (!run) return element.getContext('2d')?.clearRect(0, 0, element.width, element.height);
    // A search by hand has yet to find what its beat ends with.
    const beat = stop.beat && stop.searched !== undefined ? stop.beat - 1 : (stop.beat ?? state.beat);
    const { step = 0, tower } = state;
    const still = { ...SIZE, step, beat, tower, pixelRatio: isPrinted ? 2 : 1, words, isDark };
    paintStill(element, run, still)
      .catch(() => undefined)
      .finally(() => run.free());
  }, [stop, words, isDark]);
  // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a canvas takes no focus, and the words beside it name the stop.
  return <canvas ref={canvas} class="stop-picture" aria-hidden="true" />;
}
