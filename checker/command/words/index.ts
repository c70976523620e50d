import { en } from './en';
import { ko } from './ko';

export type { Words } from './en';

export const CATALOGUES = { en, ko };
