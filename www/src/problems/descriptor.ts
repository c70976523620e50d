// All that the page knows of one problem. The engine says what happened; this says how it looks.
import type { ComponentChildren } from 'preact';
import type { Edit, Face, Point, Problem, Run, Size, Step } from '../../../common/engine';
import type { Lesson } from '../lessons/lesson';
import type { Shape, Target } from '../scene/shapes';
import type { Words } from '../words';
import type { Beats } from './beat';
import type { Moment } from './moment';
import type { OwnRun } from './own';
import type { Quizzer } from './question';
import type { Shot } from './shot';
import type { Solution } from './solving/solution';

export interface Column {
  label: string;
  value: string;
}

export interface Fact extends Column {
  /** `position`, `cell` and `total` are public, as test ids. */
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
  pointOf(target: Target, run: Run): Point;
  valueAt(at: Point, run: Run): number | undefined;
  set(at: Point, value: number): Edit;
  /** The step that shows the value as the input gives it. Undefined where any step does. */
  shownAt(at: Point): number | undefined;
  /** The input lists commands and names a start, so both can be made by hand. */
  hasCommands: boolean;
}

export interface StripProps<S> {
  moment: Moment<S>;
  /** The same step of a mistaken run, where two are compared. */
  rival: S | undefined;
  lastStep: number;
  words: Words;
  goTo: (step: number) => void;
  pickTower: (firstBottom: number) => void;
  /** Makes a row of buttons one tab stop. */
  Row: (props: { class: string; label: string; children: ComponentChildren }) => ComponentChildren;
}

export interface NetProps<S> {
  moment: Moment<S>;
  words: Words;
  marked?: readonly Face[] | undefined;
}

export interface Scene<S = Step> {
  draw(shot: Shot<S>): Shape[];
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
  /** A step's row in a table. `faces` are the columns of the author's array. */
  tableRow(moment: Moment<S>, words: Words, faces: Column[]): Column[];
  /** Only a problem whose output grows with the steps has it. */
  linesPrinted?(moment: Moment<S>): number;
  /** The row under the controls. */
  Strip(props: StripProps<S>): ComponentChildren;
  Net(props: NetProps<S>): ComponentChildren;
  /** Stands in for the array of six compass faces, where a solution has no use for that. */
  Legend?(props: NetProps<S>): ComponentChildren;
  /** The net of a die that has yet to arrive. */
  NextDie?(props: { values: readonly number[]; words: Words }): ComponentChildren;
  editing: Editing;

  /** These load when they are first needed. */
  scene(): Promise<Scene<S>>;
  quizzer(): Promise<Quizzer<S>>;
  lesson(): Promise<Lesson>;
  solution(): Promise<Solution<S>>;
  ownRun(): Promise<OwnRun<S>>;
}

export type StepOf<K extends Step['kind']> = Extract<Step, { kind: K }>;
