import { share as en } from './en/share';
import { share as ko } from './ko/share';

export const SHARE = { en, ko };
