// A problem's scene is fetched when it is first shown.
import { signal } from '@preact/signals';
import type { Descriptor, Scene } from '../../problems/descriptor';
import { usePage } from '../context';

const arrived = signal<Partial<Record<string, Scene | 'failed'>>>({});

export async function fetchScene(problem: Descriptor): Promise<void> {
  const scene = await problem.scene().catch(() => 'failed' as const);
  arrived.value = { ...arrived.value, [problem.id]: scene };
}

export const sceneOf = (problem: Descriptor) => arrived.value[problem.id];

/** That of the problem on screen, once a stage has fetched it. */
export function useScene(): Scene | undefined {
  const scene = sceneOf(usePage().screen.problem.value);
  return scene === 'failed' ? undefined : scene;
}
