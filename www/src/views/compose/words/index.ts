import { compose as en } from './en';
import { compose as ko } from './ko';

export const COMPOSE = { en, ko };
