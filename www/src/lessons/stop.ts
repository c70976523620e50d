import type { PageState } from '../links/page-state';
import type { Language } from '../words';

/** A page state, and what to say about it. Links name a stop by its place, so add new ones last. */
export type Stop = { state: PageState } & Record<Language, string>;
