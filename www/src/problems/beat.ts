// A step is told in beats, one for each rule that it applies.
import type { Die, QuarterTurn, Step } from '../../../common/engine';
import type { Colouring } from '../scene/pose';
import type { Words } from '../words';

export type BeatKind = { [K in Step['kind']]: keyof Words[K]['beats'] }[Step['kind']];

export interface Beat {
  kind: BeatKind;
  from: Die;
  /** The colours of `from`. Each goes with its face through the turns. */
  colours: Colouring;
  turns: readonly QuarterTurn[];
  to: Die;
  sentence: (words: Words) => string;
  /** How long it moves, where that is not the usual time for its turns. */
  ms?: number;
}

export type Beats = readonly [Beat, ...Beat[]];

export function stillBeat(kind: BeatKind, die: Die, colours: Colouring, sentence: Beat['sentence']): Beat {
  return { kind, from: die, colours, turns: [], to: die, sentence };
}
