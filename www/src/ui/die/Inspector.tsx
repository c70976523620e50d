import { differingFaces } from '../../problems/shared-scene';
import { settledMoment, type Track } from '../../state/tracks';
import { common, pageWords, screen, tracks } from '../page';
import { currentScene } from '../stage/scenes';
import { FaceArray } from './FaceArray';

/** Without a track, it follows the true run. Faces that differ from the `truth` are marked. */
export function LiveNet({ track, truth }: { track?: Track; truth?: Track | undefined }) {
  const Net = currentScene()?.Net;
  const moment = (track ?? tracks.right).moment.value;
  if (!Net || !moment) return null;
  return (
    <Net moment={moment} words={pageWords()} marked={differingFaces(moment.pose.die, settledMoment(truth)?.pose.die)} />
  );
}

function LiveLegend() {
  const Legend = currentScene()?.Legend;
  const moment = tracks.right.moment.value;
  return Legend && moment ? <Legend moment={moment} words={pageWords()} /> : null;
}

/** All six faces: as the net, and beside it as a program holds them. */
export const Inspector = () => (
  <section class="faces row" aria-label={common().net}>
    <LiveNet />
    {screen.problem.value.hasFaceArray ? <FaceArray /> : <LiveLegend />}
  </section>
);
