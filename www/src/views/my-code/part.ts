import type { BrowserPython } from '../../runtimes/in-browser';
import type { Page } from '../../state/page';
import { useCatalogue, usePart } from '../../ui/context';
import { createMyCode } from './state';
import { MY_CODE } from './words';

function create(page: Page) {
  let python: BrowserPython | undefined;
  return createMyCode(page, async (language, source, onDownload) => {
    if (ONE_FILE || language !== 'python') throw new Error('Only Python runs in the page');
    python ??= new (await import('../../runtimes/in-browser')).BrowserPython();
    return python.program(source, onDownload);
  });
}

export const useMyCode = () => usePart(create);

export const useMyCodeWords = () => useCatalogue(MY_CODE);
