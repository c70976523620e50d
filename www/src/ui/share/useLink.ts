import { useComputed } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { linkTo } from '../../links/address';
import type { PageState } from '../../links/page-state';
import { currentState } from '../../state/navigation';

/** The link to the page as it is now, with `changes`. Undefined until it is ready. */
export function useLink(
  address: string | undefined,
  changes: (state: PageState) => PageState = (state) => state,
): string | undefined {
  const state = useComputed(currentState).value;
  const [made, setMade] = useState<{ state: PageState; link: string }>();
  useEffect(() => {
    let current = true;
    if (address) linkTo(address, changes(state)).then((link) => current && setMade({ state, link }));
    return () => {
      current = false;
    };
  }, [state]);
  return made?.state === state ? made.link : undefined;
}
