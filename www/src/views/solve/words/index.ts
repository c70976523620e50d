import { solve as en } from './en';
import { solve as ko } from './ko';

export const SOLVE = { en, ko };
