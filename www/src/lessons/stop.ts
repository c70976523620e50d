import type { PageState } from '../links/page-state';
import type { Language } from '../words';

/** A page state, and what to say about it. Links name a stop by its place, so add new ones last. */
export interface Stop extends Record<Language, string> {
  state: PageState;
  /** The step up to which a clicker plays before it goes on to the next stop. */
  until?: number;
}
