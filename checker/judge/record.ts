// Records one run, statement by statement, so that its learner can step through it.
import { locate, Recording, recordRequest } from '../../common/judge';
import type { Finding } from '../../common/judge/finding';
import type { Program } from './program';
import { runOn, tracedRuns } from './runs';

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

async function recordOn(program: Program, input: string, stop: AbortSignal): Promise<string | undefined> {
  return program.isTraceable ? (await runOn(program, input, stop, { trace: recordRequest(input) })).trace : undefined;
}

/** Of the case that a finding shows to be wrong. */
export async function stepThroughFailure(program: Program, finding: Finding, input: string, stop: AbortSignal) {
  return steppingOf(await recordOn(program, input, stop), input, finding);
}

/** Of a case that the judge had no reason to look into, so its variables are yet to be recognised. */
export async function stepThroughAny(program: Program, { problem }: Finding, input: string, stop: AbortSignal) {
  await program.prepareTracer?.(stop);
  const record = await recordOn(program, input, stop);
  if (!record) return undefined;
  const [shown, ...probed] = await tracedRuns(program, problem, input, stop);
  const { states, matches } = locate(shown, probed);
  return steppingOf(record, input, { states, matches });
}
