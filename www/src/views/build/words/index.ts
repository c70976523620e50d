import { build as en } from './en';
import { build as ko } from './ko';

export const BUILD = { en, ko };
