import { programOf } from '../../runtimes';
import type { Page } from '../../state/page';
import { useCatalogue, usePart } from '../../ui/context';
import { createMyCode } from './state';
import { MY_CODE } from './words';

const create = (page: Page) => createMyCode(page, programOf);

export const useMyCode = () => usePart(create);

export const useMyCodeWords = () => useCatalogue(MY_CODE);
