import { useCallback, useMemo, useRef } from 'preact/hooks';
import { drawRun } from '../../problems';
import { HOME, zoomed } from '../../scene/camera';
import { type Shape, targetAt } from '../../scene/shapes';
import { canEdit, clickTarget, editing, startEditing, stopEditing } from '../../state/editing';
import { mistakenTrack, shownMistake, type Track, trueTrack } from '../../state/frame';
import { run, traits } from '../../state/input';
import { lastStep } from '../../state/playback';
import { words } from '../../state/settings';
import { camera } from '../../state/view';
import { Button } from '../common/Button';
import { Canvas, type Drawing } from './Canvas';
import { stageGestures, ZOOM_STEP } from './gestures';

export function Stage({ track }: { track: Track }) {
  const isTrue = track === trueTrack;
  const shapes = useRef<Shape[]>([]);
  const gestures = useMemo(
    () =>
      stageGestures((at) => {
        const target = targetAt(shapes.current, at);
        if (target && isTrue) clickTarget(target);
      }),
    [isTrue],
  );
  const draw = useCallback<Drawing>(
    (size, palette) => {
      const [played, moment] = [track.run.value, track.moment.value];
      if (!played || !moment) return [];
      return drawRun(
        played,
        {
          moment,
          steps: lastStep.value,
          viewport: { ...size, camera: camera.value },
          palette,
          dieColour: isTrue ? palette.die : palette.mistakenDie,
          selected: editing.value?.tool === 'cell' ? editing.value.at : undefined,
          words: words.value,
        },
        (isTrue ? mistakenTrack : trueTrack).run.value,
      );
    },
    [track],
  );
  return (
    <Canvas
      draw={draw}
      shapesRef={shapes}
      class={editing.value?.tool === 'roll' ? 'swipes' : undefined}
      data-testid={isTrue ? 'stage' : 'mistaken-stage'}
      role="img"
      aria-label={words.value.page.stage}
      tabIndex={0}
      {...gestures}
    />
  );
}

export function CameraTools() {
  const { page } = words.value;
  const { flat } = camera.value;
  const set = (next: typeof HOME) => () => (camera.value = next);
  return (
    <div class="stage-tools camera">
      <Button icon="minus" label={page.zoomOut} onClick={set(zoomed(camera.value, 1 / ZOOM_STEP))} />
      <Button icon="plus" label={page.zoomIn} onClick={set(zoomed(camera.value, ZOOM_STEP))} />
      <Button
        icon="flat"
        label={page.flat}
        pressed={flat}
        onClick={set({ ...HOME, zoom: camera.value.zoom, flat: !flat })}
      />
      <Button icon="reset" label={page.resetView} onClick={set(HOME)} />
    </div>
  );
}

export function EditTools() {
  const { page } = words.value;
  if (!canEdit() || !run.value || shownMistake.value) return null;
  const tool = editing.value?.tool;
  const changesValues = tool === 'cell' || tool === 'face';
  const edit = () =>
    startEditing(
      traits.value.kind === 'stacking'
        ? { tool: 'face', die: 0, face: 0 }
        : { tool: 'cell', at: { row: 0, column: 0 } },
    );
  return (
    <div class="stage-tools edit">
      <Button icon="edit" label={page.edit} pressed={changesValues} onClick={changesValues ? stopEditing : edit}>
        {page.edit}
      </Button>
      {traits.value.obeysCommands && (
        <Button
          icon="hand"
          label={page.rollByHand}
          pressed={tool === 'roll'}
          onClick={tool === 'roll' ? stopEditing : () => startEditing({ tool: 'roll' })}
        >
          {page.rollByHand}
        </Button>
      )}
    </div>
  );
}
