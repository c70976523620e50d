import { solve as en } from './en/solve';
import { solve as ko } from './ko/solve';

export type SolveWords = typeof en;

export const SOLVE = { en, ko };
