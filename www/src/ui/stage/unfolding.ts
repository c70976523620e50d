// How far the die has unfolded, from 0 to 1. Every stage on screen follows this one number.
import { computed, effect, signal } from '@preact/signals';
import { clamp } from '../../scene/motion';
import type { drawUnfolding } from '../../scene/unfolding';
import { editor, screen, settings } from '../page';

const UNFOLD_MS = 2000;

// Editing, and a search by hand, are about what the net would hide.
const isAvailable = computed(() => !editor.tool.value && screen.searched.value === undefined);
const isUnfolded = computed(() => isAvailable.value && !!screen.isUnfolded.value);
const progress = signal(0);
const draw = signal<typeof drawUnfolding | undefined>(undefined);
const toggle = () => screen.update({ isUnfolded: !isUnfolded.value });

export const unfolding = { isAvailable, isUnfolded, progress, draw, toggle };

async function load(): Promise<void> {
  draw.value = (await import('../../scene/unfolding')).drawUnfolding;
}

export function followUnfolding(): void {
  progress.value = Number(isUnfolded.value);
  effect(() => {
    if (isUnfolded.value && !draw.value) return void load().catch(() => screen.update({ isUnfolded: false }));
    const goal = Number(isUnfolded.value);
    const from = progress.peek();
    const start = performance.now();
    let request = 0;
    const frame = () => {
      const gone = settings.reducedMotion.peek() ? 1 : (performance.now() - start) / UNFOLD_MS;
      progress.value = clamp(goal ? from + gone : from - gone, 0, 1);
      if (progress.peek() !== goal) request = requestAnimationFrame(frame);
    };
    frame();
    return () => cancelAnimationFrame(request);
  });
}
