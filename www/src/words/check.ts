import { check as en } from './en/check';
import { check as ko } from './ko/check';

export const CHECK = { en, ko };
