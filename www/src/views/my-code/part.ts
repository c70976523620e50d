import { programOf } from '../../runtimes';
import { page } from '../../ui/page';
import { createMyCode } from './state';

export const myCode = createMyCode(page, programOf);
