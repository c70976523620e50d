import { quiz as en } from './en';
import { quiz as ko } from './ko';

export const QUIZ = { en, ko };
