// A problem's worked solution: its idea, its programs, and what they are doing at each beat.
import type { ComponentChildren } from 'preact';
import type { Face, Point, Problem, Step, Visit, Window } from '../../../../common/engine';
import type { Rule } from '../../../../common/judge';
import type { SolutionLanguage } from '../../../../common/links/page-state';
import type { Language, Words } from '../../words';

import type { BeatKind } from '../beat';
import type { Moment } from '../moment';

export interface TaggedProgram {
  text: string;
  /** Each line's. */
  tags: string[][];
}

export type Programs = Record<SolutionLanguage, TaggedProgram>;

/** The lines with this tag. passages.ts says how they are marked. */
export type Passage = string;

export interface Variable {
  /** An expression in the programs' own names. */
  name: string;
  value: number | bigint | readonly number[] | readonly Point[];
  /** What the number stands for, such as a direction's arrow. */
  sign?: string;
}

/** What the programs run in one beat, and the values that this leaves. */
export interface Cue {
  lines: Passage[];
  /** Lines in the functions that those call. */
  called?: Passage[];
  variables: Variable[];
}

export interface Occasion<S> {
  step: S;
  beat: BeatKind;
  tower: number | undefined;
  isLastStep: boolean;
}

/** A search within a beat, which can be stepped through cell by cell. */
export interface SearchCues<S> {
  beat: BeatKind;
  /** Every passage that its cues can name. */
  passages: Passage[];
  /** The engine's visits stop short in a very large region. */
  isWhole(step: S, visits: readonly Visit[]): boolean;
  /** `searched` cells have left the queue. */
  cue(visits: readonly Visit[], searched: number): Cue;
  sentence(visits: readonly Visit[], searched: number, language: Language): string;
}

export interface FigureProps<S> {
  moment: Moment<S>;
  words: Words;
  language: Language;
  /** The die as the learner's own array. */
  faceArray: ComponentChildren;
  /** Where a face is in that array. */
  slotOf: (face: Face) => number;
  stepIn: (window: Window) => S;
  search: () => Visit[];
  searched: number | undefined;
  pickTower: (firstBottom: number) => void;
}

export interface Idea<S> {
  title: string;
  /** Backticks mark code. */
  text: string;
  Figure(props: FigureProps<S>): ComponentChildren;
  /** A beat that runs this shows the idea at work. */
  shownBy?: Passage;
  /** Its figure is the search. */
  isSearch?: boolean;
  /** Build is the place to practise it. */
  leadsToBuild?: boolean;
}

export interface Cost<S> {
  order: string;
  /** Factors whose product is about the work done. */
  factors(step: S, steps: number): number[];
  factorsAtLimits: number[];
}

export interface Solution<S extends Step = Step> {
  programs(edition: Problem): Programs;
  /** Says how this edition's programs differ from the problem's own. */
  editionNote?(edition: Problem, language: Language): string | undefined;
  words: Record<Language, { lead: string; cost: string; hints: Partial<Record<Rule, string>> }>;
  ideas(language: Language): Idea<S>[];
  cost: Cost<S>;

  /** The passages that run only at the first step or the last. */
  outsideLoop: Passage[];
  /** The programs go through the steps once for each of these. */
  towers?: readonly number[];
  cue(occasion: Occasion<S>): Cue;
  search?: SearchCues<S>;
}
