import { reader as en } from './en/reader';
import { reader as ko } from './ko/reader';

export const READER = { en, ko };
