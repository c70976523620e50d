// The search for a fix, as the command makes it, and a second opinion on what it finds.
import { readFileSync } from 'node:fs';
import { CannotRun } from '../../../checker/command/cannot-run';
import { languageOf } from '../../../checker/command/languages';
import { Workspace } from '../../../checker/command/workspace';
import { isWorthSearching } from '../../../checker/fix/fix';
import { findFix } from '../../../checker/fix/search';
import type { Workshop } from '../../../checker/fix/workshop';
import { judge } from '../../../checker/judge/judge';
import type { Program } from '../../../checker/judge/program';
import { withTimeLimit } from '../../../checker/judge/time-limit';
import { type Problem, randomInput } from '../../../common/engine';
import { NEVER, OWN_PROGRAMS, type Runner } from './runs';

/** These share no code with the engine, which the proof rests on. */
const SECOND_SOLVERS = { codetree: 'codetree-vector', 14499: '14499-list', 23288: '23288-list', 2116: '2116-values' };
const SECOND_CASES = 40;

async function agreesWithSecondSolver(program: Program, problem: Problem, runner: Runner): Promise<boolean> {
  const path = `${OWN_PROGRAMS}/${SECOND_SOLVERS[problem]}.py`;
  const solver = (await runner.program(path, readFileSync(path, 'utf8'))) as Program;
  for (let seed = 1; seed <= SECOND_CASES; seed++) {
    const [rows = 0, columns = 0] =
      problem === '2116' ? [] : [2 + (seed % 7), 2 + (seed % (problem === 'codetree' ? 7 : 5))];
    const input = randomInput({ problem, size: { rows, columns, steps: 3 * seed }, seed }) as string;
    const [own, second] = [await program.execute(input, NEVER), await solver.execute(input, NEVER)];
    if (own.output.trim().split(/\s+/).join() !== second.output.trim().split(/\s+/).join()) return false;
  }
  return true;
}

/** The fixed source, and whether the second solver agrees with it. Undefined where none is found. */
export async function fixOf(path: string, source: string, problem: Problem, runner: Runner) {
  const workspace = new Workspace();
  try {
    const program = await languageOf(path)({ path, source, workspace, stop: NEVER });
    const finding = await judge(program, problem, { stop: NEVER, source });
    const workshop = (await program.workshop?.()) as Workshop;
    // Counted in work, so that a busy machine measures the same search.
    const search = (timeUp: AbortSignal) => findFix(workshop, source, finding, NEVER, timeUp);
    const found = isWorthSearching(finding) ? await withTimeLimit(20, NEVER, search) : undefined;
    return found && { source: found.fix.source, isRight: await agreesWithSecondSolver(found.program, problem, runner) };
  } catch (error) {
    // The command's compiler flags may refuse what the benchmark's took.
    if (error instanceof CannotRun) return undefined;
    throw error;
  } finally {
    await workspace.remove();
  }
}
