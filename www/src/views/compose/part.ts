import { page } from '../../ui/page';
import { createComposer } from './state';

export const composer = createComposer(page);
