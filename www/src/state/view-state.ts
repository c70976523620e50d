// What belongs to one input. It is replaced with the input, so none of it can carry over.
import type { Point } from '../../../common/engine';
import type { PageState, SolutionLanguage } from '../../../common/links/page-state';
import { endOf, type Time } from '../problems/timeline';
import { type Camera, HOME, zoomed } from '../scene/camera';

/** Edits the value `at` a cell or a face. `returnTo` is where the page was before the tool moved it. */
interface Tool {
  at: Point;
  returnTo: Time;
}

export interface Motion {
  until: Time;
  /** Play started it. */
  isPlaying: boolean;
  /** In steps a millisecond. Set where whole steps go by with nothing drawn between them. */
  rush?: number;
}

export interface ViewState {
  time: Time;
  motion?: Motion | undefined;
  /** How many cells have left the queue of a region's search, while that is stepped through by hand. */
  searched?: number | undefined;
  camera: Camera;
  /** The die lies open as its net. */
  isUnfolded?: boolean | undefined;
  /** The first bottom of the tower being watched. Without one, the best is. */
  tower?: number | undefined;
  /** The tower that Solve's program has got to. It stands in for the watched one, in that view alone. */
  pass?: number | 'best' | undefined;
  /** The id of the mistake played beside the right rules. */
  mistake?: string | undefined;
  tool?: Tool | undefined;
  /** The language of the solution that Solve shows. None shows until it is asked for. */
  solution?: SolutionLanguage | undefined;
  /** What a program printed for exactly this text. An empty output is not the same as none. */
  output?: string | undefined;
  /** The command's finding as its link holds it, and the text that it is about. */
  linked?: { finding: string; text: string } | undefined;
  /** Without it, the projector hides the answer and other views show it. */
  answer?: 'shown' | 'hidden' | undefined;
}

export const INITIAL_VIEW_STATE: ViewState = { time: endOf(0), camera: HOME };

export function viewStateOf(state: PageState): ViewState {
  const { input, step, beat, unfold, view, tower, mistake, output, finding, answer, flat, zoom, code } = state;
  return {
    time: endOf(step ?? 0, beat),
    isUnfolded: unfold,
    camera: zoomed({ ...HOME, flat: !!flat }, zoom ?? 1),
    ...(view === 'solve' ? { pass: tower ?? (step ? 'best' : undefined) } : { tower }),
    mistake,
    output,
    linked: finding && input && 'text' in input ? { finding, text: input.text } : undefined,
    answer,
    solution: code,
  };
}
