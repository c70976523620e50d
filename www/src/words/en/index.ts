import { number } from '../../../../common/words/symbols';
import { copying } from '../../problems/copying/words/en';
import { scoring } from '../../problems/scoring/words/en';
import { stacking } from '../../problems/stacking/words/en';
import { stage } from '../../scene/words/en';
import { common } from './common';

export const en = { number, common, stage, copying, scoring, stacking };
