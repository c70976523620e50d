// Serves the judge, which is crates/judge: makes each run that it asks for, until it has a finding.
import type { Problem } from '../../common/engine';
import { type Finding, Judging, loadJudge, type Progress, type Request } from '../../common/judge';
import type { Program } from './program';
import { runOn } from './runs';
import { factsOf } from './source-facts';

export interface Oversight {
  /** Ends the judging with what is known by then. */
  stop: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** The program's text, where there is one. */
  source?: string;
  /** To prove a fix, as `Task` says. */
  freshSeed?: number;
}

async function serve(request: Request, program: Program, { stop, onProgress }: Oversight): Promise<unknown> {
  switch (request.kind) {
    case 'run':
      return runOn(program, request.input, stop, request);
    case 'examine': {
      const examination = await program.examine?.(request.input, request.execution, stop);
      return { untraced: program.untraced, ...examination, isTraceable: !!program.isTraceable };
    }
    case 'strays':
      return (await program.strayIndexes?.(request.input, stop)) ?? [];
    case 'progress':
      onProgress?.(request.progress);
  }
  return undefined;
}

/** On the test set, or on one valid input of `problem` as it is. */
export async function judge(program: Program, problem: Problem, oversight: Oversight, input?: string) {
  await loadJudge();
  const { stop, source = '', freshSeed } = oversight;
  const judging = new Judging({ problem, source: factsOf(source), input, freshSeed });
  let found: Finding | undefined;
  for (;;) {
    try {
      const request = judging.nextRequest();
      if (request.kind === 'found') found = request.finding;
      if (request.kind === 'found' && request.last) return request.finding;
      judging.reply(await serve(request, program, oversight), performance.now() / 1000);
    } catch (error) {
      if (stop.aborted && !(error instanceof WebAssembly.RuntimeError)) {
        judging.stop();
        continue;
      }
      if (!found) throw error;
      // The verdict stands without a step.
      console.error(error);
      return found;
    }
  }
}
