// The first view's words. Every other view keeps its own in its folder, and they load with it.
import type { Language } from '../../../common/words/language';
import type { en } from './en';

export type { Language };
export type Words = typeof en;

export const loadWords = async (language: Language): Promise<Words> =>
  language === 'ko' ? (await import('./ko')).ko : (await import('./en')).en;
