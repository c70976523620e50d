// A clicker has two buttons. They go beat by beat, and in a lesson on from stop to stop.
import { LESSONS } from '../lessons';
import { stepIndex } from './frame';
import { goToStop } from './navigation';
import { beatBack, beatForward, isOnLastBeat } from './playback';
import { lesson, mode } from './view';

const currentStop = () => lesson.value && LESSONS[lesson.value.id][lesson.value.stop - 1];
const hasBeats = () => mode.value === 'watch' || mode.value === 'check';

/** False where there is no such stop. */
export function moveStop(by: 1 | -1): boolean {
  const { id, stop = 0 } = lesson.value ?? {};
  if (!id || !LESSONS[id][stop - 1 + by]) return false;
  goToStop(id, stop + by);
  return true;
}

export function clickForward(): void {
  const isPlayedOut = !hasBeats() || (stepIndex.value >= (currentStop()?.until ?? 0) && isOnLastBeat());
  if (!(isPlayedOut && moveStop(1)) && hasBeats()) beatForward();
}

export function clickBack(): void {
  const isAtStart = !hasBeats() || stepIndex.value <= (currentStop()?.state.step ?? 0);
  if (!(isAtStart && moveStop(-1)) && hasBeats()) beatBack();
}
