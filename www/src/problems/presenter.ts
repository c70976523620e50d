// What the page needs to show one kind of step. The engine says what happened; this says how it looks.
import type { Step } from '../engine';
import type { Shape } from '../scene/shapes';
import type { Words } from '../words';
import type { Beat, BeatKind } from './beat';
import type { Moment } from './moment';
import type { Shot } from './shot';

export interface Fact {
  label: string;
  value: string;
}

export interface Question {
  prompt: (words: Words) => string;
  answer: string;
  /** The beat whose sentence explains the answer. */
  shownBy: BeatKind;
  /** Without choices, the answer is a number to type. */
  choices?: Choice[];
  /** A die's faces A to F, where the question is about one that has not arrived. */
  net?: readonly number[];
}

export interface Choice {
  value: string;
  /** The `KeyboardEvent.key` that picks it. */
  key: string;
  label: (words: Words) => string;
}

export interface Presenter<S extends Step = Step> {
  /** `tower` is the first bottom of the tower being watched, where the viewer picked one. */
  beats(step: S, tower: number | undefined): [Beat, ...Beat[]];
  facts(moment: Moment<S>, words: Words): Fact[];
  draw(shot: Shot<S>): Shape[];
  /** What to ask before `next` is played. */
  question(before: S, next: S, tower: number | undefined): Question;
}

export const digitChoices = (first: number, last: number): Choice[] =>
  Array.from({ length: last - first + 1 }, (_, offset) => {
    const value = String(first + offset);
    return { value, key: value, label: () => value };
  });
