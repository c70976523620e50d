import type { Point, Visit, Window } from '../../../common/engine';
import type { Viewport } from '../scene/camera';
import type { Palette } from '../scene/palette';
import type { drawUnfolding } from '../scene/unfolding';
import type { Words } from '../words';
import type { Moment } from './moment';

/** All that a frame depends on. */
export interface Shot<S> {
  moment: Moment<S>;
  /** The same step, with the cells or dice in a window. */
  stepIn: (window: Window) => S;
  /** Any step of the run. A learner's run has no such thing. */
  stepAt?: ((index: number) => S) | undefined;
  /** The same step of the run on the other stage, where two are compared. */
  rivalStepIn?: ((window: Window) => S) | undefined;
  /** The cells of the die's region, in the order that a search takes them. */
  search: () => Visit[];
  /** How many cells have left the search's queue, while it is stepped through by hand. */
  searched?: number | undefined;
  steps: number;
  viewport: Viewport;
  palette: Palette;
  /** From 0 to 1 as the die opens into its net. */
  unfolded?: number | undefined;
  /** It comes with `unfolded`, since a first view has no use for its code. */
  drawUnfolding?: typeof drawUnfolding | undefined;
  /** What is being edited: a cell, or in a tower a die (`row`) and its face (`column`). */
  selected?: Point | undefined;
  words: Words;
}
