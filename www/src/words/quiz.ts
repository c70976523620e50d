import { quiz as en } from './en/quiz';
import { quiz as ko } from './ko/quiz';

export const QUIZ = { en, ko };
