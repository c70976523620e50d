// What one output shows by itself.
import type { Run } from '../../common/engine';
import type { Comparison } from '../../common/judge/finding';

/** Longer output is not searched for debug prints. */
export const MOST_SEARCHED_CHARACTERS = 100_000;

export interface ExaminedOutput extends Comparison {
  /** It is right as it stands. */
  isRight: boolean;
  /** The known mistakes that give this wrong answer, and those that would have printed something else. */
  mistakes: string[];
  ruledOut: string[];
  /** Any number of faults print this answer: nothing, all zeros, or a 6 for every die of a tower. */
  saysNothing: boolean;
}

const valuesIn = (text: string) => text.split(/\s+/).filter(Boolean);

/** Then no step is wrong, only the way in which the answer is laid out. */
export const differsInSpacing = (output: string, expected: string) =>
  valuesIn(output).join() === valuesIn(expected).join();

/** `0 0 3` or `003` as three lines, where three are expected. */
function withLineEnds(output: string, expected: string): string | undefined {
  const line = output.trim();
  if (!/^[\d ]+$/.test(line)) return undefined;
  const wanted = valuesIn(expected);
  if (wanted.length < 2) return undefined;
  if (line === wanted.join('')) return expected;
  const values = line.includes(' ') ? valuesIn(line) : [...line];
  return values.length === wanted.length ? values.join('\n') : undefined;
}

function saysNothing(run: Run, answer: string): boolean {
  const { problem, steps } = run.summary();
  return /^[\s0]*$/.test(answer) || (problem === '2116' && Number(answer) === 6 * steps);
}

/** `withoutPrints` is asked only where the output has more wrong with it than its layout. */
export function examineOutput(run: Run, output: string, withoutPrints: () => string): ExaminedOutput {
  const expected = run.answer();
  const whole = run.diagnose(output);
  const isRight = !whole.difference;
  const mended = withLineEnds(output, expected);
  const isPlain = differsInSpacing(output, expected) || output.length > MOST_SEARCHED_CHARACTERS;
  const answer = mended ?? (isPlain ? output : withoutPrints());
  const hasPrints = mended === undefined && !differsInSpacing(answer, output);
  const { difference, mistakes, ruledOut } = hasPrints || mended ? run.diagnose(answer) : whole;
  return {
    isRight,
    isAnswerRight: differsInSpacing(answer, expected),
    hasPrints,
    hasNoLineEnds: mended !== undefined,
    difference,
    mistakes,
    ruledOut,
    saysNothing: saysNothing(run, answer),
  };
}
