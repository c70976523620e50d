import { number } from '../symbols';
import { common } from './common';
import { copying } from './copying';
import { scoring } from './scoring';
import { stacking } from './stacking';

export const en = { number, common, copying, scoring, stacking };
