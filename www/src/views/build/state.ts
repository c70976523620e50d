// The rolls that a student writes in Build.

import { computed } from '@preact/signals';
import * as v from 'valibot';
import { DIRECTIONS, type Direction, FACES, type Face, sourcesOf } from '../../../../common/engine';
import type { Page } from '../../state/page';
import { kept } from '../../state/store';

/** The old face that each new face takes. */
export type Roll = (face: Face) => Face;

const WORK = v.object({
  direction: v.picklist(DIRECTIONS),
  /** By direction and new face, as in `east top`. */
  written: v.record(v.string(), v.picklist(FACES)),
  compared: v.array(v.picklist(DIRECTIONS)),
});
type Work = v.InferOutput<typeof WORK>;

const NO_WORK: Work = { direction: 'east', written: {}, compared: [] };

export const differences = (a: Roll, b: Roll) => FACES.filter((face) => a(face) !== b(face));

export function createRolls({ store }: Page) {
  const work = kept(store.own, 'rolls', NO_WORK, WORK);
  const change = (part: Partial<Work>) => work.set({ ...work.current.value, ...part });
  const direction = computed(() => work.current.value.direction);
  const isCompared = (way: Direction) => work.current.value.compared.includes(way);
  const rollOf =
    (way: Direction): Roll =>
    (face) =>
      work.current.value.written[`${way} ${face}`] ?? face;

  return {
    direction,
    rollOf,
    isCompared,
    isDone: (way: Direction) => isCompared(way) && differences(rollOf(way), sourcesOf(way)).length === 0,

    choose: (way: Direction) => change({ direction: way }),
    write(face: Face, source: Face): void {
      change({ written: { ...work.current.value.written, [`${direction.value} ${face}`]: source } });
    },
    compare: () => change({ compared: [...new Set([...work.current.value.compared, direction.value])] }),
    reset: () => work.set(NO_WORK),
  };
}
