import { programOf } from '../../runtimes';
import type { Page } from '../../state/page';
import { siteRoot } from '../../ui/address';
import { useCatalogue, usePart } from '../../ui/context';
import { createMyCode } from './state';
import { MY_CODE } from './words';

const create = (page: Page) => createMyCode(page, (...program) => programOf(siteRoot, ...program));

export const useMyCode = () => usePart(create);

export const useMyCodeWords = () => useCatalogue(MY_CODE);
