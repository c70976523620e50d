import { en } from './en';
import { ko } from './ko';

export type Words = typeof en;
export type Language = 'ko' | 'en';

export const CATALOGUES: Record<Language, Words> = { ko, en };
