// An output alone, judged: all that can be said without running the program.
import type { Diagnosis, Observed, Run } from '../engine';
import type { LocatedInOutput, OwnState } from '../locator';
import { differsInSpacing, isAnswerAmongPrints, MOST_SEARCHED_CHARACTERS } from './attempt';

/** Longer inputs are not lined up with prints. */
const MOST_LINED_UP_STEPS = 10_000;
const MOST_COMPARED_STATES = 200;

export interface OutputFinding {
  /** Of the answer, without the prints. */
  diagnosis: Diagnosis;
  /** The output is right as it stands. */
  isRight: boolean;
  hasPrints: boolean;
  located: LocatedInOutput | undefined;
}

function holdsAsPrinted(mistaken: Run, { step, tower, faces, row, column, total }: OwnState): boolean {
  const printed: Partial<Record<Observed, number | undefined>> = { ...faces, row, column, total };
  return mistaken
    .observe(step)
    .every((seen) => seen.tower !== tower || (printed[seen.name] ?? seen.value) === seen.value);
}

/** The locator names faces by their first values, so it reads a mirrored die with north and south swapped. */
function mirrored(state: OwnState): OwnState {
  const { north, south, ...others } = state.faces;
  const faces = {
    ...others,
    ...(south !== undefined && { north: south }),
    ...(north !== undefined && { south: north }),
  };
  return { ...state, faces };
}

/** A mistake may give the same answer by chance, and yet not the values that were printed on the way. */
function fitsPrints(run: Run, id: string, { states }: LocatedInOutput): boolean {
  const mistaken = run.mistaken(id);
  const compared = states.slice(0, MOST_COMPARED_STATES);
  const readings = [compared, compared.map(mirrored)];
  const fits = !!mistaken && readings.some((reading) => reading.every((state) => holdsAsPrinted(mistaken, state)));
  mistaken?.free();
  return fits;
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
  if (!hasPrints) return { diagnosis: whole, isRight, hasPrints, located };
  const diagnosis = run.diagnose(located.answer);
  const mistakes = diagnosis.mistakes.filter((id) => fitsPrints(run, id, located));
  return { diagnosis: { ...diagnosis, mistakes }, isRight, hasPrints, located };
}
