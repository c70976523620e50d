import { mistakes as en } from './en/mistakes';
import { mistakes as ko } from './ko/mistakes';

export const MISTAKES = { en, ko };
