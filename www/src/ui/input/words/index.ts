import { reader as en } from './en';
import { reader as ko } from './ko';

export const READER = { en, ko };
