// The questions that one step can be asked about. quiz/ picks ten from them.
import type { Step } from '../../../checker/engine';
import type { QuizWords } from '../views/quiz/words/en';
import type { BeatKind } from './beat';

export interface Choice {
  value: string;
  /** The `KeyboardEvent.key` that picks it. */
  key?: string | undefined;
  label: (words: QuizWords) => string;
}

export interface Question {
  rule: keyof QuizWords['rules'];
  prompt: (words: QuizWords) => string;
  answer: string;
  choices: Choice[];
  /** The beat that shows the answer, and whose sentence explains it. */
  shownBy: BeatKind;
  tower?: number;
  /** A die's faces A to F, where the question is about one that has not arrived. */
  net?: readonly number[];
}

/** What can be asked before `next` is played. */
export type Quizzer<S = Step> = { ask(before: S, next: S): Question[] };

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
