import { signal } from '@preact/signals';
import type { Face } from '../../../../common/engine';
import type { Track } from '../../state/tracks';
import { Toolbar } from '../common/Toolbar';
import { usePage, useWords } from '../context';
import { Assignments, FaceArray, FaceOrder } from './FaceArray';

const VIEWS = ['net', 'array'] as const;
const shown = signal<(typeof VIEWS)[number]>('net');

export function LiveNet({ track, marked }: { track: Track; marked?: readonly Face[] | undefined }) {
  const { Net } = usePage().screen.problem.value;
  const words = useWords();
  const moment = track.moment.value;
  return moment ? <Net moment={moment} words={words} marked={marked} /> : null;
}

function LiveLegend() {
  const { screen, tracks } = usePage();
  const words = useWords();
  const { Legend } = screen.problem.value;
  const moment = tracks.right.moment.value;
  return Legend && moment ? <Legend moment={moment} words={words} /> : null;
}

function useArray() {
  const { settings } = usePage();
  return { order: settings.faceOrder.value, firstSlot: settings.firstSlot.value };
}

/** How a solution holds the die. */
export function DieInCode() {
  const { screen } = usePage();
  const words = useWords();
  const array = useArray();
  if (screen.problem.value.Legend) return <LiveLegend />;
  return (
    <div class="array-panel">
      <h2>{words.common.array}</h2>
      <FaceArray {...array} />
      <Assignments {...array} />
      <FaceOrder />
    </div>
  );
}

/** All six faces, beside the stage: as the net, or as a program holds them. A brief one has the net alone. */
export function Inspector({ isBrief }: { isBrief?: boolean }) {
  const { screen, tracks } = usePage();
  const { common, stage } = useWords();
  const array = useArray();
  const { Legend } = screen.problem.value;
  const names = { net: stage.net, array: Legend ? stage.pairs : stage.array };
  const inCode = Legend ? <LiveLegend /> : <FaceArray {...array} isUpright />;
  if (!screen.run.value) return <section class="inspector" />;
  return (
    <section class="inspector" aria-label={common.net}>
      {!isBrief && (
        <Toolbar class="switch" label={stage.dieAs}>
          {VIEWS.map((view) => (
            <button
              key={view}
              type="button"
              tabIndex={view === shown.value ? 0 : -1}
              aria-pressed={view === shown.value}
              onClick={() => {
                shown.value = view;
              }}
            >
              {names[view]}
            </button>
          ))}
        </Toolbar>
      )}
      {isBrief || shown.value === 'net' ? <LiveNet track={tracks.right} /> : inCode}
    </section>
  );
}
