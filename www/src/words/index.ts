// The first view's words. Those of other views have files of their own here, which load with the view.
import type { en } from './en';

export type Words = typeof en;
export type Language = 'ko' | 'en';

export const loadWords = async (language: Language): Promise<Words> =>
  language === 'ko' ? (await import('./ko')).ko : (await import('./en')).en;
