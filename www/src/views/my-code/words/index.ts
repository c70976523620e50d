import { debug as en } from './en';
import { debug as ko } from './ko';

export const DEBUG = { en, ko };
