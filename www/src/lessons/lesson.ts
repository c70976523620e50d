import type { PageState } from '../../../checker/links/page-state';
import type { Language } from '../words';

/** A teacher's own words, or a ready lesson's in each language. */
export type Wording = string | Record<Language, string>;

/** A page state, and what to say about it. Links name a ready stop by its place, so add new ones last. */
export interface Stop {
  state: PageState;
  note: Wording;
  /** To the note's question. It shows once it is revealed. */
  answer?: Wording | undefined;
  /** The step up to which a clicker plays before it goes on. */
  until?: number | undefined;
}

export type Lesson = readonly Stop[];

export const said = (wording: Wording, language: Language) =>
  typeof wording === 'string' ? wording : wording[language];

/** How a lesson's file begins. */
export const LESSON_FORMAT = 'dice-playground-lesson';
