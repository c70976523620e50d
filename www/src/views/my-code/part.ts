import { programOf } from '../../runtimes';
import { page, useCatalogue } from '../../ui/page';
import { createMyCode } from './state';
import { MY_CODE } from './words';

export const myCode = createMyCode(page, programOf);

export const useMyCodeWords = () => useCatalogue(MY_CODE);
