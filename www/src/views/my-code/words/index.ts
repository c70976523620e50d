import { myCode as en } from './en';
import { myCode as ko } from './ko';

export const MY_CODE = { en, ko };
