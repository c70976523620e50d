import { number } from '../../../../common/words/symbols';
import { copying } from '../../problems/copying/words/ko';
import { scoring } from '../../problems/scoring/words/ko';
import { stacking } from '../../problems/stacking/words/ko';
import { stage } from '../../scene/words/ko';
import { common } from './common';

export const ko = { number, common, stage, copying, scoring, stacking };
