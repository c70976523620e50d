import { solve as en } from './en';
import { solve as ko } from './ko';

export type SolveWords = typeof en;

export const SOLVE = { en, ko };
