import type { PageState } from '../../../common/links/page-state';
import type { Language } from '../words';

/** A teacher's own words, or a ready lesson's in each language. */
export type Wording = string | Record<Language, string>;

/** What the stage shows as a stop opens. */
export interface Opening {
  state: PageState;
  /** The beat of the state's step, from 0. Without one, the step has been played to its end. */
  beat?: number | undefined;
  /** How many cells have left the queue, where that beat's search is gone through cell by cell. */
  searched?: number | undefined;
}

/** A page state, and what to say about it. */
export interface Stop extends Opening {
  /** Names it in the overview, in place of the note. */
  title?: Wording | undefined;
  note: Wording;
  /** To the note's question. It shows once it is revealed, and puts the question on the handout. */
  answer?: Wording | undefined;
  /** The step up to which a clicker plays before it goes on. */
  until?: number | undefined;
  minutes?: number | undefined;
  /** Of Solve's ideas, from 0, the one that the stop shows alone. */
  idea?: number | undefined;
  /** In a demo, lines of a program. The answer strikes out those that begin with `-`, and adds those with `+`. */
  listing?: string[];
}

export interface Lesson {
  goal?: Wording | undefined;
  stops: readonly Stop[];
}

/** The demo has three scenes: guess a roll, unfold the die, catch a bug. */
export type ReadyLesson = Lesson & { demo: readonly [Stop, Stop, Stop] };

/** The overview's place in a lesson. The stops count from 1. */
export const OVERVIEW = 0;

export const said = (wording: Wording, language: Language) =>
  typeof wording === 'string' ? wording : wording[language];

export const minutesOf = ({ stops }: Lesson) => stops.reduce((sum, { minutes = 0 }) => sum + minutes, 0);

/** How a lesson's file begins. */
export const LESSON_FORMAT = 'dice-playground-lesson';
