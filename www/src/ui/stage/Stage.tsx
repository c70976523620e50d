import './unfold.css';
import { useCallback, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { heightOf, widthOf } from '../../scene/boxes';
import { dieBox, type Shape, targetAt } from '../../scene/shapes';
import type { Track } from '../../state/tracks';
import { Button } from '../common/Button';
import { ReloadNote } from '../common/lazy';
import { usePage, usePart, useWords } from '../context';
import { Canvas, type Drawing } from './Canvas';
import { stageGestures } from './gestures';
import { fetchScene, sceneOf } from './scenes';
import { createUnfolding } from './unfolding';

interface Props {
  track: Track;
  /** The track on the other stage, where two are compared. */
  rival?: Track | undefined;
  /** The heading of one of two stages. It names it in a saved picture. */
  caption?: string;
}

function UnfoldButton() {
  const { isAvailable, isUnfolded, toggle } = usePart(createUnfolding);
  const { stage } = useWords();
  return (
    <div class="unfold">
      <Button
        testId="unfold"
        label={stage.unfoldHint}
        pressed={isUnfolded.value}
        disabled={!isAvailable.value}
        onClick={toggle}
      >
        <svg viewBox="0 0 17 22" aria-hidden="true">
          <path d="M6 1h5v20H6zM1 6h15v5H1zM6 16h5" />
        </svg>
        <span>{stage.unfold}</span>
      </Button>
    </div>
  );
}

/** For scripts: `x y width height`. */
function noteDieBox(shapes: Shape[], { dataset }: HTMLCanvasElement): void {
  const box = dieBox(shapes);
  if (box) dataset.die = [box.left, box.top, widthOf(box), heightOf(box)].map(Math.round).join(' ');
  else delete dataset.die;
}

export function Stage({ track, rival, caption }: Props) {
  const page = usePage();
  const { screen, tracks, editor, settings } = page;
  const isRight = track === tracks.right;
  const isOneOfTwo = caption !== undefined;
  const unfolding = usePart(createUnfolding);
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
        viewport: { ...size, camera: screen.camera.value, isOneOfTwo },
        palette,
        unfolded: unfolding.progress.value,
        selected: tool?.kind === 'value' ? tool.at : undefined,
        words: settings.words.value,
      });
    },
    [track, rival, isOneOfTwo],
  );
  if (sceneOf(problem) === 'failed')
    return (
      <div class="stage-message">
        <ReloadNote about="notLoaded" />
      </div>
    );
  const onPainted = (painted: Shape[], canvas: HTMLCanvasElement) => {
    shapes.current = painted;
    noteDieBox(painted, canvas);
  };
  return (
    <>
      <Canvas
        draw={draw}
        onPainted={onPainted}
        class={editor.tool.value?.kind === 'roll' ? 'swipes' : undefined}
        data-testid={isRight ? 'stage' : 'mistaken-stage'}
        data-caption={caption}
        role="img"
        aria-label={settings.words.value.common.stage}
        tabIndex={0}
        {...gestures}
      />
      {isRight && screen.run.value && <UnfoldButton />}
    </>
  );
}
