import { useCallback, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { HOME } from '../../scene/camera';
import { type Shape, targetAt } from '../../scene/shapes';
import type { Track } from '../../state/tracks';
import { Button } from '../common/Button';
import { ReloadNote } from '../common/lazy';
import { usePage, useWords } from '../context';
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
        look: track.look,
        lookAtRival: rival?.moment.value && rival.look,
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

function CameraTools() {
  const { screen } = usePage();
  const { common } = useWords();
  const camera = screen.camera.value;
  const toggleFlat = () => screen.setCamera({ ...HOME, zoom: camera.zoom, flat: !camera.flat });
  const isHome = JSON.stringify({ ...camera, flat: false }) === JSON.stringify(HOME);
  return (
    <>
      {!isHome && <Button icon="reset" label={common.resetView} onClick={() => screen.setCamera(HOME)} />}
      <Button icon="flat" label={common.flat} pressed={camera.flat} onClick={toggleFlat} />
    </>
  );
}

function EditTools() {
  const { screen, editor } = usePage();
  const { common } = useWords();
  const kind = editor.tool.value?.kind;
  const edit = kind === 'value' ? editor.close : () => editor.select({ row: 0, column: 0 });
  const roll = kind === 'roll' ? editor.close : editor.startRolling;
  return (
    <>
      <Button icon="edit" label={common.edit} pressed={kind === 'value'} onClick={edit} />
      {screen.problem.value.editing.hasCommands && (
        <Button icon="hand" label={common.rollByHand} pressed={kind === 'roll'} onClick={roll} />
      )}
    </>
  );
}

export const StageTools = ({ canEdit }: { canEdit?: boolean | undefined }) => (
  <div class="stage-tools">
    <CameraTools />
    {canEdit && <EditTools />}
  </div>
);
