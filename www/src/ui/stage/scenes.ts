// A problem's scene is fetched when it is first asked for.
import type { ReadonlySignal } from '@preact/signals';
import type { Descriptor, Scene } from '../../problems/descriptor';
import { loading } from '../common/hooks';
import { screen } from '../page';

const scenes = new Map<Descriptor, ReadonlySignal<Scene | 'failed' | undefined>>();

export function sceneOf(problem: Descriptor) {
  if (!scenes.has(problem)) scenes.set(problem, loading(problem.scene));
  return scenes.get(problem)?.value;
}

/** That of the problem on screen, once it has arrived. */
export function currentScene(): Scene | undefined {
  const scene = sceneOf(screen.problem.value);
  return scene === 'failed' ? undefined : scene;
}
