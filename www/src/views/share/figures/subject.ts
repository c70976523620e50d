import type { Run } from '../../../../../common/engine';
import { screen, settings } from '../../../ui/page';

/** What a figure is of, and whose habits it follows. It is a copy, since a GIF takes a while. */
export const subjectOf = (run: Run) => ({
  run,
  rival: screen.rival.value,
  tower: screen.tower.value,
  camera: screen.camera.value,
  isUnfolded: !!screen.isUnfolded.value,
  isDark: settings.isDark.value,
  slotOf: settings.slotOf,
  words: settings.words.value,
});

/** With its first and its last step. */
export type Subject = ReturnType<typeof subjectOf> & { from: number; to: number };

export const stepsOf = ({ from, to }: Subject) => Array.from({ length: to - from + 1 }, (_, offset) => from + offset);

export const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
