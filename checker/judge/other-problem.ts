// Recognises a program that was written for another problem, or for the other edition.
import { type Problem, randomInput, type Size } from '../../common/engine';
import type { OtherProblem } from '../../common/judge/finding';
import { type Attempt, attempt } from './attempt';
import type { Program } from './program';

/** Large enough that no answer is right by chance. */
const SIZES: Record<Problem, Size> = {
  14499: { rows: 4, columns: 5, steps: 40 },
  23288: { rows: 4, columns: 5, steps: 40 },
  codetree: { rows: 5, columns: 5, steps: 40 },
  2116: { rows: 0, columns: 0, steps: 40 },
};
const SEEDS = [1, 2, 3];
/** A program that misreads its input may never end. */
const SECONDS = 1;

const printsToItsEnd = ({ execution }: Attempt) => execution.ending === 'finished' && execution.output.trim() !== '';

async function tryOn(program: Program, problem: Problem, stop: AbortSignal): Promise<OtherProblem | undefined> {
  let isSolved = true;
  for (const seed of SEEDS) {
    const tried = await attempt(program, randomInput({ problem, size: SIZES[problem], seed }) ?? '', stop, SECONDS);
    if (!printsToItsEnd(tried)) return undefined;
    isSolved &&= tried.isAnswerRight;
  }
  return { problem, isSolved };
}

/** `ran` are its runs on the test set of `own`. */
export async function findOtherProblem(
  program: Program,
  own: Problem,
  ran: Attempt[],
  stop: AbortSignal,
): Promise<OtherProblem | undefined> {
  const isEverRight = ran.some(({ isAnswerRight, saysNothing }) => isAnswerRight && !saysNothing);
  // Each try of a program that has to be stopped would cost the whole time limit.
  const alwaysEnds = ran.every(({ execution }) => execution.ending === 'finished' || execution.ending === 'crashed');
  if (isEverRight || !alwaysEnds) return undefined;
  const runsOn: OtherProblem[] = [];
  for (const problem of (Object.keys(SIZES) as Problem[]).filter((other) => other !== own)) {
    const found = await tryOn(program, problem, stop);
    if (found?.isSolved) return found;
    if (found) runsOn.push(found);
  }
  const alwaysCrashes = ran.every(({ execution }) => execution.ending === 'crashed');
  return alwaysCrashes && runsOn.length === 1 ? runsOn[0] : undefined;
}
