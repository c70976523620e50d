import { effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { paint } from '../../scene/paint';
import { css, type Palette, paletteFor } from '../../scene/palette';
import type { Shape } from '../../scene/shapes';
import { usePage } from '../context';

/** Well under iOS's limit of 16.7 million, and quick to fill on a 4K screen. */
const MOST_PIXELS = 5_000_000;

export type Drawing = (size: { width: number; height: number }, palette: Palette) => Shape[];

type CanvasAttributes = JSX.IntrinsicElements['canvas'];

interface Props extends Omit<CanvasAttributes, 'ref'> {
  draw: Drawing;
  onPainted?: (shapes: Shape[], canvas: HTMLCanvasElement) => void;
}

/** Fills its box, and repaints when its size or any signal that `draw` reads changes. */
export function Canvas({ draw, onPainted, ...attributes }: Props) {
  const { settings, navigation } = usePage();
  const element = useRef<HTMLCanvasElement>(null);
  const size = useMemo(() => signal({ width: 0, height: 0 }), []);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) size.value = { width: entry.contentRect.width, height: entry.contentRect.height };
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(
    () =>
      effect(() => {
        const canvas = element.current;
        const { width, height } = size.value;
        const context = canvas?.getContext('2d', { alpha: false });
        if (!canvas || !context || !width || !height) return;
        const ratio = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
        const pixels = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
        if (canvas.width !== pixels.width || canvas.height !== pixels.height) Object.assign(canvas, pixels);
        const palette = paletteFor(settings.isDark.value, navigation.isPresenting.value);
        const shapes = draw(size.value, palette);
        paint(context, shapes, ratio, css(palette.backdrop));
        onPainted?.(shapes, canvas);
      }),
    [draw],
  );

  return <canvas ref={element} {...attributes} />;
}
