// An output alone, judged: all that can be said without running the program.
import type { Diagnosis, Run } from '../engine';
import type { LocatedInOutput } from '../locate';
import { differsInSpacing, isAnswerAmongPrints, MOST_SEARCHED_CHARACTERS } from './attempt';

/** Longer inputs are not lined up with prints. */
const MOST_LINED_UP_STEPS = 10_000;

export interface OutputFinding {
  /** Of the answer, without the prints. */
  diagnosis: Diagnosis;
  /** The output is right as it stands. */
  isRight: boolean;
  hasPrints: boolean;
  located: LocatedInOutput | undefined;
}

/** `locate` is undefined while the locator has not loaded. */
export function examineOutput(
  run: Run,
  output: string,
  locate: ((output: string) => LocatedInOutput) | undefined,
): OutputFinding {
  const whole = run.diagnose(output);
  const isRight = !whole.difference;
  const isSmall = output.length <= MOST_SEARCHED_CHARACTERS && run.summary().steps <= MOST_LINED_UP_STEPS;
  const hasWrongValues = isSmall && !isRight && !!output.trim() && !differsInSpacing(output, run.answer());
  const located = hasWrongValues ? locate?.(output) : undefined;
  const hasPrints = !!located && isAnswerAmongPrints(located.answer, output, run.answer());
  return { diagnosis: hasPrints ? run.diagnose(located.answer) : whole, isRight, hasPrints, located };
}
