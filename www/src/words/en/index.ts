import { number } from '../../../../checker/words/symbols';
import { copying } from '../../problems/copying/words/en';
import { scoring } from '../../problems/scoring/words/en';
import { stacking } from '../../problems/stacking/words/en';
import { common } from './common';

export const en = { number, common, copying, scoring, stacking };
