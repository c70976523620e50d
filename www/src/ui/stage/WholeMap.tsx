// All of a map that the stage cannot show whole: where the die has been, and the part that is in view.
import './whole-map.css';
import { type ReadonlySignal, useComputed } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { Run } from '../../../../common/engine';
import type { Crop } from '../../scene/shapes';
import { navigation, pageWords, screen, tracks } from '../page';

/** A longer path is drawn through every second place, or every third, and so on. */
const MOST_PLACES = 2000;
/** A map with no more rows and columns shows its cells. */
const MOST_LINES = 30;

/** The walk of a long run is all in its way to the loop and one lap, so the path ends there. */
function walkOf(run: Run | undefined, lastStep: number) {
  const start = run?.step(0);
  const cycle = start && 'cycle' in start ? start.cycle : undefined;
  const last = cycle ? cycle.start + cycle.length : lastStep;
  const stride = Math.ceil(last / MOST_PLACES) || 1;
  const path = run?.path(last, stride) ?? [];
  const places = Array.from({ length: path.length / 2 }, (_, index) => `${path[2 * index + 1]},${path[2 * index]}`);
  return { places, stride, loop: cycle && places.slice(Math.floor(cycle.start / stride)).join(' ') };
}

export function WholeMap({ crop }: { crop: ReadonlySignal<Crop | undefined> }) {
  const { stage } = pageWords();
  const hasLanded = useComputed(() => (tracks.right.moment.value?.progress('roll') ?? 1) > 0.7).value;
  const { places, stride, loop } = useMemo(() => walkOf(screen.run.value, screen.lastStep.value), [screen.run.value]);
  const reached = Math.floor((tracks.step.value - Number(!hasLanded)) / stride);
  const path = useMemo(() => places.slice(0, reached + 1).join(' '), [places, reached]);
  // In a quiz it would show where the die goes next.
  const showsLoop = !!loop && navigation.view.value !== 'predict';
  if (!crop.value) return null;
  const { rows, columns, corners, die } = crop.value;
  const side = Math.max(rows, columns);
  const lines = (count: number, line: (at: number) => string) =>
    Array.from({ length: side > MOST_LINES ? 0 : count - 1 }, (_, index) => line(index + 0.5)).join('');
  return (
    <figure class="whole-map" style={{ '--across': columns / side, '--down': rows / side }}>
      <svg data-testid="whole-map" role="img" aria-label={stage.wholeMap} viewBox={`-0.5 -0.5 ${columns} ${rows}`}>
        <polygon points={corners.map(([x, , z]) => `${x},${z}`).join(' ')} />
        <path class="cells" d={lines(rows, (y) => `M-1 ${y}H${columns}`) + lines(columns, (x) => `M${x} -1V${rows}`)} />
        {showsLoop && <polyline class="loop" points={loop} />}
        <polyline class="path" points={path} />
        <path class="die" d={`M${die[0].toFixed(2)} ${die[2].toFixed(2)}h0.001`} />
      </svg>
      {showsLoop && <figcaption>{stage.loop}</figcaption>}
    </figure>
  );
}
