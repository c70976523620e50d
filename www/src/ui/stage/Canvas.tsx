import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { paint } from '../../scene/paint';
import { type Palette, paletteFor } from '../../scene/palette';
import type { Shape } from '../../scene/shapes';
import { useSize } from '../common/hooks';
import { navigation, settings } from '../page';

/** Well under iOS's limit of 16.7 million, and quick to fill on a 4K screen. */
const MOST_PIXELS = 5_000_000;

export type Drawing = (size: { width: number; height: number }, palette: Palette) => Shape[];

interface Props extends Omit<JSX.IntrinsicElements['canvas'], 'ref'> {
  draw: Drawing;
  onPainted?: (shapes: Shape[], canvas: HTMLCanvasElement) => void;
}

/** Fills its box, and repaints when its size or any signal that `draw` reads changes. */
export function Canvas({ draw, onPainted, ...attributes }: Props) {
  const element = useRef<HTMLCanvasElement>(null);
  const size = useSize(element);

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
        paint(context, shapes, ratio, palette.backdrop);
        onPainted?.(shapes, canvas);
      }),
    [draw],
  );

  return <canvas ref={element} {...attributes} />;
}
