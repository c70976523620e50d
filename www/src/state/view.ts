// How the current run is being looked at.
import { computed, signal } from '@preact/signals';
import type { View } from '../links/page-state';
import type { Tab } from '../problems';
import { HOME } from '../scene/camera';

export type Mode = Exclude<View, 'present'>;

export const mode = signal<Mode>('watch');
/** Apart from the mode, so that a lesson stays on the projector when it turns to predicting. */
export const presenting = signal(false);
export const view = computed<View>(() => (presenting.value && mode.value === 'watch' ? 'present' : mode.value));

export const camera = signal(HOME);
export const tower = signal<number | undefined>(undefined);
export const mistake = signal<string | undefined>(undefined);
export const lesson = signal<{ id: Tab; stop: number } | undefined>(undefined);

export const answerRevealed = signal(false);
export const sharing = signal(false);
export const showingQr = signal(false);
