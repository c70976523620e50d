import type { Face, Run } from '../../../../../common/engine';
import type { Camera } from '../../../scene/camera';
import type { Words } from '../../../words';
import type { SHARE } from '../words';

/** What a figure is of, and whose habits it follows. */
export interface Subject {
  run: Run;
  /** A mistake that is played beside the run. */
  rival: Run | undefined;
  /** The first and the last step. */
  from: number;
  to: number;
  tower: number | undefined;
  camera: Camera;
  isUnfolded: boolean;
  isDark: boolean;
  order: readonly Face[];
  firstSlot: number;
  words: Words;
  share: typeof SHARE.en;
}

export const stepsOf = ({ from, to }: Subject) => Array.from({ length: to - from + 1 }, (_, offset) => from + offset);

export const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
