// How components reach the page's state and words.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Page } from '../state/page';
import type { Language } from '../words';

export const PageContext = createContext<Page | undefined>(undefined);

export const usePage = () => useContext(PageContext) as Page;

export const useWords = () => usePage().settings.words.value;

/** The words that came with a view. */
export const useCatalogue = <T>(catalogue: Record<Language, T>): T => catalogue[usePage().settings.language.value];

const parts = new Map<unknown, unknown>();

/** State that loads with a view. It is made once, and outlives a look at another view. */
export function usePart<T>(create: (page: Page) => T): T {
  const page = usePage();
  if (!parts.has(create)) parts.set(create, create(page));
  return parts.get(create) as T;
}
