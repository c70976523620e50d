import { teach as en } from './en';
import { teach as ko } from './ko';

export const TEACH = { en, ko };
