import { number } from '../symbols';
import { check } from './check';
import { copying } from './copying';
import { page } from './page';
import { reader } from './reader';
import { scoring } from './scoring';
import { share } from './share';
import { stacking } from './stacking';
import { teach } from './teach';

export const en = { number, page, reader, share, teach, check, copying, scoring, stacking };
