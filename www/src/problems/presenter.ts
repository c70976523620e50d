// What the page needs to show one kind of step. The engine says what happened; this says how it looks.
import type { Die, Point, QuarterTurn, Step, Window } from '../engine';
import type { Viewport } from '../scene/camera';
import type { Colour, Palette } from '../scene/palette';
import type { Shape } from '../scene/shapes';
import type { Words } from '../words';
import type { Moment } from './moment';

export type BeatKind = keyof Words['page']['beats'];

/** One rule being applied. */
export interface Beat {
  kind: BeatKind;
  from: Die;
  turns: readonly QuarterTurn[];
  to: Die;
  sentence: (words: Words) => string;
}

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

/** All that a frame depends on. */
export interface Shot<S> {
  moment: Moment<S>;
  /** The same step, with the cells or dice in a window. */
  look: (window: Window) => S;
  /** The same of the run on the other stage, where two are compared. */
  lookAtRival?: ((window: Window) => S) | undefined;
  steps: number;
  viewport: Viewport;
  palette: Palette;
  dieColour: Colour;
  selected?: Point | undefined;
  words: Words;
}

export interface Presenter<S extends Step = Step> {
  /** `tower` is the first bottom of the tower being watched, where the viewer picked one. */
  beats(step: S, tower: number | undefined): [Beat, ...Beat[]];
  facts(moment: Moment<S>, words: Words): Fact[];
  draw(shot: Shot<S>): Shape[];
  /** What to ask before `next` is played. */
  question(before: S, next: S, tower: number | undefined): Question;
}

export const stillBeat = (kind: BeatKind, die: Die, sentence: Beat['sentence']): Beat => ({
  kind,
  from: die,
  turns: [],
  to: die,
  sentence,
});

export const digitChoices = (first: number, last: number): Choice[] =>
  Array.from({ length: last - first + 1 }, (_, offset) => {
    const value = String(first + offset);
    return { value, key: value, label: () => value };
  });
