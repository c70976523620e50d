import { useComputed, useSignal } from '@preact/signals';
import { useCallback, useMemo } from 'preact/hooks';
import { heightOf, widthOf } from '../../scene/boxes';
import type { Palette } from '../../scene/palette';
import { dieBox, type Shape } from '../../scene/shapes';
import type { Track } from '../../state/tracks';
import { Button } from '../common/Button';
import { lazy, ReloadNote } from '../common/lazy';
import { editor, navigation, screen, settings, tracks } from '../page';
import { Canvas, type Drawing } from './Canvas';
import { stageGestures } from './gestures';
import { PushHint } from './PushHint';
import { sceneOf } from './scenes';
import { unfolding } from './unfolding';

const WholeMap = lazy(async () => (await import('./WholeMap')).WholeMap);

export type Overlay = (shapes: Shape[], palette: Palette) => Shape[];

interface Props {
  track: Track;
  /** The track on the other stage, where two are compared. */
  rival?: Track | undefined;
  /** The heading of one of two stages. It names it in a saved picture. */
  caption?: string;
  /** Adds to what the scene draws. */
  overlay?: Overlay | undefined;
}

/** For scripts: `x y width height`. */
function noteDieBox(shapes: Shape[], { dataset }: HTMLCanvasElement): void {
  const box = dieBox(shapes);
  if (box) dataset.die = [box.left, box.top, widthOf(box), heightOf(box)].map(Math.round).join(' ');
  else delete dataset.die;
}

export function Stage({ track, rival, caption, overlay }: Props) {
  const isRight = track === tracks.right;
  const isOneOfTwo = caption !== undefined;
  const shapes = useSignal<Shape[]>([]);
  const crop = useComputed(() => shapes.value.find((shape) => shape.kind === 'crop'));
  const isCropped = useComputed(() => !!crop.value).value;
  const gestures = useMemo(() => stageGestures(() => shapes.peek(), isRight), [isRight]);
  // Any answer of the stage's could give a question away.
  const isInert = navigation.view.value === 'predict';
  const problem = screen.problem.value;
  const draw = useCallback<Drawing>(
    (size, palette) => {
      const moment = track.moment.value;
      const scene = sceneOf(screen.problem.value);
      if (!moment || !scene || scene === 'failed') return [];
      const drawn = scene.draw({
        moment,
        stepIn: track.stepIn,
        stepAt: track.stepAt,
        rivalStepIn: rival?.moment.value && rival.stepIn,
        search: track.search,
        searched: screen.searched.value,
        steps: screen.lastStep.value,
        viewport: { ...size, camera: screen.camera.value, isOneOfTwo, isDemo: navigation.lesson.value?.isDemo },
        palette,
        unfolded: unfolding.progress.value,
        drawUnfolding: unfolding.draw.value,
        selected: editor.tool.value?.at,
        words: settings.words.value,
      });
      return overlay?.(drawn, palette) ?? drawn;
    },
    [track, rival, overlay, isOneOfTwo],
  );
  if (sceneOf(problem) === 'failed')
    return (
      <div class="stage-message">
        <ReloadNote about="notLoaded" />
      </div>
    );
  const { common, stage } = settings.words.value;
  const onPainted = (painted: Shape[], canvas: HTMLCanvasElement) => {
    shapes.value = painted;
    noteDieBox(painted, canvas);
  };
  return (
    <>
      <Canvas
        draw={draw}
        onPainted={onPainted}
        data-testid={isRight ? 'stage' : 'mistaken-stage'}
        data-caption={caption}
        role="img"
        aria-label={
          isInert ? common.stage : `${common.stage} ${problem.towerOf ? common.towerKeys : ''}${common.stageKeys}`
        }
        {...(!isInert && { tabIndex: 0, ...gestures })}
      />
      {isRight && isCropped && <WholeMap crop={crop} />}
      {isRight && !isOneOfTwo && <PushHint frame={shapes} />}
      {isRight && screen.run.value && (
        <div class="unfold">
          <Button
            testId="unfold"
            label={stage.unfoldHint}
            icon="net"
            pressed={unfolding.isUnfolded.value}
            disabled={!unfolding.isAvailable.value}
            onClick={unfolding.toggle}
          >
            {stage.unfold}
          </Button>
        </div>
      )}
    </>
  );
}
