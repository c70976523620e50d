// The questions that one step can be asked about. The quiz picks ten from them.
import type { Die, Face, Step } from '../../../common/engine';
import { BY_SIDE, type Slot } from '../scene/net-layout';
import type { Language, Words } from '../words';
import type { BeatKind } from './beat';

export interface Choice {
  value: string;
  /** The `KeyboardEvent.key` that picks it. */
  key?: string | undefined;
  label: (language: Language) => string;
}

export interface Question {
  /** One of the quizzer's `rules`. */
  rule: string;
  prompt: (language: Language) => string;
  answer: string;
  choices: Choice[];
  /** The beat that shows the answer, and whose sentence explains it. */
  shownBy: BeatKind;
  /** What it asks about, and what its playback shows. Of the questions that share a topic, a quiz has one. */
  topics: string[];
  /** Set where a run can show the same answer twice, as a region's size. Only the first time is asked about. */
  fact?: string;
  /** The stage shows the answer even before the question, so it is not asked. */
  isInView?: boolean;
  tower?: number;
  /** A die's faces A to F, where the question is about one that has not arrived. */
  net?: readonly number[];
}

/** A square of a paper die's net, as seen on its printed side. */
export interface Square {
  column: number;
  row: number;
  name: string;
  /** Without one, the student writes it in. */
  value: number | undefined;
}

/** For a handout: an edition's own first rule and input format. */
export type EditionWords = Record<'name' | 'start' | 'format', string>;

export interface Quizzer<S = Step> {
  /** What can be asked before `next` is played. Result lines depend on the order, and on that of the choices. */
  ask(before: S, next: S): Question[];
  words: Record<Language, { rules: Record<string, string>; editions?: Record<string, EditionWords> }>;
  /** The die to work the questions with, for a handout. Its row of four is listed from one end. */
  paperNet(start: S, words: Words): Square[];
}

export const squareAt = ([column, row]: Slot, name: string, value?: number): Square => ({ column, row, name, value });

/** The top in the middle, as it lies on a map with north up. */
export const compassNet = (die: Die | undefined, { common }: Words): Square[] =>
  (Object.keys(BY_SIDE) as Face[]).map((face) => squareAt(BY_SIDE[face], common.faces[face], die?.[face]));

export const numberChoice = (value: number): Choice => ({
  value: String(value),
  key: value <= 9 ? String(value) : undefined,
  label: () => String(value),
});

export const numberChoices = (first: number, last: number): Choice[] =>
  Array.from({ length: last - first + 1 }, (_, offset) => numberChoice(first + offset));

/** Six numbers in a row, from 1 up. `variety` moves the answer's place among them. */
export function choicesAround(answer: number, variety: number): Choice[] {
  const first = Math.max(1, answer - (variety % 6));
  return numberChoices(first, first + 5);
}
