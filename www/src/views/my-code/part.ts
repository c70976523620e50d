import type { Runtimes } from '../../runtimes';
import type { RuntimeName } from '../../runtimes/manifest';
import type { Page } from '../../state/page';
import { siteRoot } from '../../ui/address';
import { useCatalogue, usePart } from '../../ui/context';
import { createMyCode } from './state';
import { MY_CODE } from './words';

let runtimes: Runtimes | undefined;

async function loadRuntimes(): Promise<Runtimes> {
  if (ONE_FILE) throw new Error('The one-file edition runs no programs');
  const { Runtimes } = await import('../../runtimes');
  runtimes ??= new Runtimes(siteRoot);
  return runtimes;
}

/** If it fails, the check that follows tries again, and says so. */
export function warmUp(name: RuntimeName): void {
  loadRuntimes().then(
    (loaded) => loaded.warmUp(name),
    () => undefined,
  );
}

const create = (page: Page) => createMyCode(page, async (...program) => (await loadRuntimes()).programOf(...program));

export const useMyCode = () => usePart(create);

export const useMyCodeWords = () => useCatalogue(MY_CODE);
