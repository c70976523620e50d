// All that the page knows of one problem. The engine says what happened; this says how it looks.
import type { ComponentChildren } from 'preact';
import type { Direction, Edit, Face, Point, Problem, Run, Size, Step } from '../../../common/engine';
import type { ReadyLesson } from '../lessons/lesson';
import type { Editable, Shape } from '../scene/shapes';
import type { Words } from '../words';
import type { Beats } from './beat';
import type { Outcome } from './hand';
import type { Moment } from './moment';
import type { OwnRun } from './own';
import type { Quizzer } from './question';
import type { Shot } from './shot';
import type { Solution } from './solving/solution';

export interface Column {
  /** `position`, `cell` and `total` are public, as test ids. */
  id?: Fact['id'] | 'step';
  label: string;
  value: string;
}

/** A column by which two runs are compared. */
export interface Fact extends Column {
  id: 'position' | 'cell' | 'total' | 'heading';
}

/** One of the two numbers that pick a value to edit. */
export interface Axis {
  label: string;
  count: number;
  /** The number that the first one goes by, or each one's name. */
  names: number | readonly string[];
}

/** How the input's values are changed from the stage. */
export interface Editing {
  axes(run: Run, words: Words): Record<keyof Point, Axis>;
  pointOf(target: Editable, run: Run): Point;
  valueAt(at: Point, run: Run): number | undefined;
  set(at: Point, value: number): Edit;
  /** The step that shows the value as the input gives it. Undefined where any step does. */
  shownAt(at: Point): number | undefined;
  /** The input names a start, which can be moved. */
  hasStart: boolean;
}

export interface StripProps<S> {
  moment: Moment<S>;
  /** The same step of a mistaken run, where two are compared. */
  rival: S | undefined;
  words: Words;
  goTo: (step: number) => void;
  /** Makes a row of buttons one tab stop. */
  Row: (props: { class: string; label: string; children: ComponentChildren }) => ComponentChildren;
}

export interface NetProps<S> {
  moment: Moment<S>;
  words: Words;
  marked?: readonly Face[];
}

export interface Scene<S = Step> {
  draw(shot: Shot<S>): Shape[];
  Net(props: NetProps<S>): ComponentChildren;
  /** Stands beside the net where there is no array of faces. */
  Legend?(props: NetProps<S>): ComponentChildren;
  /** The net of a die that has yet to arrive. */
  NextDie?(props: { values: readonly number[]; words: Words }): ComponentChildren;
}

export interface Descriptor<S extends Step = Step> {
  id: Problem;
  /** Other editions that are shown under this problem. */
  editions?: readonly Problem[];
  /** Those whose map has one number for both sides. */
  squareEditions?: readonly Problem[];
  /** The name of its steps, and of its words. */
  kind: S['kind'];
  examples: { tour: string } & Record<string, string>;
  randomSize: Size;

  /** The tower to show, given the viewer's pick. Only a problem with towers has it. */
  towerOf?(step: S, picked: number | undefined): number;
  beats(step: S, tower: number | undefined): Beats;
  facts(moment: Moment<S>, words: Words): Fact[];
  /** The step's row in the table, as far as the moment has got. */
  tableRow(moment: Moment<S>, words: Words): Column[];
  /** `stepAt` gives any step of the run, and the last for one past it. */
  pushed(moment: Moment<S>, direction: Direction, stepAt: (index: number) => S): Outcome;
  /** Only a problem whose output grows with the steps has it. */
  linesPrinted?(moment: Moment<S>): number;
  /** The row under the controls. `hasTable`: the step table stands beside the stage. */
  strip?: {
    isNeeded(steps: number, hasTable: boolean): boolean;
    load(): Promise<{ Strip(props: StripProps<S>): ComponentChildren }>;
  };
  /** A solution holds its die as an array of the six compass faces. */
  hasFaceArray: boolean;
  editing: Editing;

  /** These load when they are first needed. */
  scene(): Promise<Scene<S>>;
  quizzer(): Promise<Quizzer<S>>;
  lesson(): Promise<ReadyLesson>;
  solution(): Promise<Solution<S>>;
  ownRun(): Promise<OwnRun<S>>;
}

export type StepOf<K extends Step['kind']> = Extract<Step, { kind: K }>;
