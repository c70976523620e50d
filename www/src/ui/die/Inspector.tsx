import type { Face } from '../../../../common/engine';
import type { Track } from '../../state/tracks';
import { usePage, useWords } from '../context';
import { useScene } from '../stage/scenes';
import { FaceArray } from './FaceArray';

/** Without a track, it follows the true run. */
export function LiveNet({ track, marked }: { track?: Track; marked?: readonly Face[] | undefined }) {
  const { tracks } = usePage();
  const Net = useScene()?.Net;
  const words = useWords();
  const moment = (track ?? tracks.right).moment.value;
  return Net && moment ? <Net moment={moment} words={words} marked={marked} /> : null;
}

function LiveLegend() {
  const { tracks } = usePage();
  const words = useWords();
  const Legend = useScene()?.Legend;
  const moment = tracks.right.moment.value;
  return Legend && moment ? <Legend moment={moment} words={words} /> : null;
}

/** All six faces: as the net, and beside it as a program holds them. */
export const Inspector = () => (
  <section class="faces" aria-label={useWords().common.net}>
    <LiveNet />
    {usePage().screen.problem.value.hasFaceArray ? <FaceArray /> : <LiveLegend />}
  </section>
);
