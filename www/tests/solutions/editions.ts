import { findProgram } from '../../../tools/commands';
import { PROBLEMS } from '../../src/problems';

export const PYTHON = findProgram('python3') ?? 'python';

export const EDITIONS = await Promise.all(
  PROBLEMS.flatMap((problem) =>
    [problem.id, ...(problem.editions ?? [])].map(async (edition) => {
      const solution = await problem.solution();
      return { edition, problem, solution, programs: solution.programs(edition) };
    }),
  ),
);
