import { teach as en } from './en/teach';
import { teach as ko } from './ko/teach';

export const TEACH = { en, ko };
