import { findProgram, outputOf } from '../../../tools/commands';
import { PROBLEMS } from '../../src/problems';

/** The interpreter itself, since a version manager's stand-in takes longer to start than a case takes to run. */
export const PYTHON = outputOf(findProgram('python3') ?? 'python', '-c', 'import sys; print(sys.executable)');

export const EDITIONS = await Promise.all(
  PROBLEMS.flatMap((problem) =>
    [problem.id, ...(problem.editions ?? [])].map(async (edition) => {
      const solution = await problem.solution();
      return { edition, problem, solution, programs: solution.programs(edition) };
    }),
  ),
);
