// Records one run, statement by statement, so that its learner can step through it.
import { type Finding, Recording, recordRequest } from '../../common/judge';
import type { Program } from './program';
import { readOn, runOn } from './runs';

/** A record, with what the locator found in the same run. */
export interface Stepping extends Pick<Finding, 'states' | 'matches'> {
  input: string;
  recording: Recording;
}

type Located = Pick<Finding, 'states' | 'matches'> & Partial<Pick<Finding, 'firstWrong' | 'case'>>;

/** Undefined where there is no record, or nothing in it. */
export function steppingOf(record: string | undefined, input: string, located: Located): Stepping | undefined {
  if (!record?.includes('\nat ')) return undefined;
  const { states, matches, firstWrong, case: judged } = located;
  const recording = new Recording(record, input, {
    ends: states.flatMap(({ mark, ...state }) => (mark === undefined ? [] : { ...state, mark })),
    rowVariable: matches.find(({ role }) => role === 'position')?.variables[0],
    wrong: firstWrong,
    crashLine: judged?.error?.line,
    isEndless: judged?.ending === 'interrupted' || judged?.ending === 'flooded',
  });
  return { input, recording, states, matches };
}

/**
 * Where the judge had no reason to look into this input, the program's variables are recognised first.
 * Undefined for a program that cannot be traced.
 */
export async function stepThrough(program: Program, finding: Finding, input: string, stop: AbortSignal) {
  await program.prepare?.(stop);
  await program.prepareTracer?.(stop);
  if (!program.isTraceable) return undefined;
  const { trace: record } = await runOn(program, input, stop, { trace: recordRequest(input) });
  if (!record || isOfFailure(finding, input)) return steppingOf(record, input, finding);
  return steppingOf(record, input, await readOn(program, finding.problem, input, stop));
}

export const isOfFailure = ({ case: judged }: Finding, input: string) =>
  judged?.input === input && !(judged.isAnswerRight && judged.ending === 'finished');

/** The finding with the conditions that its case's record shows. */
export const withConditions = (finding: Finding, stepping: Stepping | undefined): Finding => ({
  ...finding,
  conditions: stepping?.recording.causes(),
});
