import { debug as en } from './en/debug';
import { debug as ko } from './ko/debug';

export const DEBUG = { en, ko };
