import { share as en } from './en';
import { share as ko } from './ko';

export const SHARE = { en, ko };
