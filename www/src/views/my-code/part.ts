import type { BrowserPython } from '../../runtimes/in-browser';
import type { Page } from '../../state/page';
import { useCatalogue, usePart } from '../../ui/context';
import { createDebug } from './state';
import { DEBUG } from './words';

function create(page: Page) {
  let python: BrowserPython | undefined;
  return createDebug(page, async (source, onDownload) => {
    if (ONE_FILE) throw new Error('The one-file edition has no Python');
    python ??= new (await import('../../runtimes/in-browser')).BrowserPython();
    return python.program(source, onDownload);
  });
}

export const useDebug = () => usePart(create);

export const useDebugWords = () => useCatalogue(DEBUG);
