// A problem's scene is fetched when it is first shown.
import { signal } from '@preact/signals';
import type { Descriptor, Scene } from '../../problems/descriptor';

const arrived = signal<Partial<Record<string, Scene | 'failed'>>>({});

export async function fetchScene(problem: Descriptor): Promise<void> {
  const scene = await problem.scene().catch(() => 'failed' as const);
  arrived.value = { ...arrived.value, [problem.id]: scene };
}

export const sceneOf = (problem: Descriptor) => arrived.value[problem.id];
