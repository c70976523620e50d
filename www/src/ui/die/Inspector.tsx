import { differingFaces } from '../../problems/shared-scene';
import type { Track } from '../../state/tracks';
import { settledMoment } from '../../state/tracks';
import { usePage, useWords } from '../context';
import { useScene } from '../stage/scenes';
import { FaceArray } from './FaceArray';

/** Without a track, it follows the true run. Faces that differ from the `truth` are marked. */
export function LiveNet({ track, truth }: { track?: Track; truth?: Track | undefined }) {
  const { tracks } = usePage();
  const Net = useScene()?.Net;
  const words = useWords();
  const moment = (track ?? tracks.right).moment.value;
  if (!Net || !moment) return null;
  return <Net moment={moment} words={words} marked={differingFaces(moment.pose.die, settledMoment(truth)?.pose.die)} />;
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
