import { useCallback, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Shape, targetAt } from '../../scene/shapes';
import type { Track } from '../../state/tracks';
import { ReloadNote } from '../common/lazy';
import { usePage } from '../context';
import { Canvas, type Drawing } from './Canvas';
import { stageGestures } from './gestures';
import { fetchScene, sceneOf } from './scenes';

interface Props {
  track: Track;
  /** The track on the other stage, where two are compared. */
  rival?: Track | undefined;
  /** Names it in a saved picture. */
  caption?: string;
}

export function Stage({ track, rival, caption }: Props) {
  const page = usePage();
  const { screen, tracks, editor, settings } = page;
  const isRight = track === tracks.right;
  const shapes = useRef<Shape[]>([]);
  const gestures = useMemo(
    () =>
      stageGestures(page, (at) => {
        const target = targetAt(shapes.current, at);
        if (target && isRight) editor.tap(target);
      }),
    [isRight],
  );
  const problem = screen.problem.value;
  useLayoutEffect(() => void fetchScene(problem), [problem]);
  const draw = useCallback<Drawing>(
    (size, palette) => {
      const moment = track.moment.value;
      const tool = editor.tool.value;
      const scene = sceneOf(screen.problem.value);
      if (!moment || !scene || scene === 'failed') return [];
      return scene.draw({
        moment,
        stepIn: track.stepIn,
        rivalStepIn: rival?.moment.value && rival.stepIn,
        search: track.search,
        searched: screen.searched.value,
        steps: screen.lastStep.value,
        viewport: { ...size, camera: screen.camera.value },
        palette,
        dieColour: isRight ? palette.die : palette.mistakenDie,
        selected: tool?.kind === 'value' ? tool.at : undefined,
        words: settings.words.value,
      });
    },
    [track, rival],
  );
  if (sceneOf(problem) === 'failed')
    return (
      <div class="stage-message">
        <ReloadNote about="notLoaded" />
      </div>
    );
  return (
    <Canvas
      draw={draw}
      shapesRef={shapes}
      class={editor.tool.value?.kind === 'roll' ? 'swipes' : undefined}
      data-testid={isRight ? 'stage' : 'mistaken-stage'}
      data-caption={caption}
      role="img"
      aria-label={settings.words.value.common.stage}
      tabIndex={0}
      {...gestures}
    />
  );
}
