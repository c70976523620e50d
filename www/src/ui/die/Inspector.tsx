import type { Face } from '../../../../checker/engine';
import type { Track } from '../../state/tracks';
import { usePage, useWords } from '../context';
import { Assignments, FaceArray, FaceOrder } from './FaceArray';

export function LiveNet({ track, marked }: { track: Track; marked?: readonly Face[] | undefined }) {
  const { Net } = usePage().screen.problem.value;
  const words = useWords();
  const moment = track.moment.value;
  return moment ? <Net moment={moment} words={words} marked={marked} /> : null;
}

/** How a solution holds the die. */
export function DieInCode() {
  const { screen, tracks, settings } = usePage();
  const words = useWords();
  const { Legend } = screen.problem.value;
  if (Legend) return tracks.right.moment.value ? <Legend moment={tracks.right.moment.value} words={words} /> : null;
  const array = { order: settings.faceOrder.value, firstSlot: settings.firstSlot.value };
  return (
    <div class="array-panel">
      <h2>{words.common.array}</h2>
      <FaceArray {...array} />
      <Assignments {...array} />
      <FaceOrder />
    </div>
  );
}

/** The die's hidden faces, beside the stage. */
export function Inspector({ isBrief }: { isBrief?: boolean }) {
  const { screen, tracks } = usePage();
  const { common } = useWords();
  return (
    <section class="inspector" aria-label={common.net}>
      {screen.run.value && (
        <>
          <h2>{common.net}</h2>
          <LiveNet track={tracks.right} />
          {!isBrief && <DieInCode />}
        </>
      )}
    </section>
  );
}
