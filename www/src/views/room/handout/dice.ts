// The paper dice that a lesson's handout needs.
import type { Lesson } from '../../../lessons/lesson';
import { runOf } from '../../../lessons/stop-run';
import { problemOf } from '../../../problems';
import type { Descriptor } from '../../../problems/descriptor';
import type { Square } from '../../../problems/question';
import type { Words } from '../../../words';

export interface ProblemDie {
  problem: Descriptor;
  net: Square[];
}

/** For each problem, the die of its first stop that can be read. The pictures' scenes are fetched too. */
export async function diceOf({ stops }: Lesson, words: Words): Promise<ProblemDie[]> {
  const starts = stops.flatMap((stop) => {
    const run = runOf(stop);
    const start = run && { problem: problemOf(run.summary().problem), step: run.step(0) };
    run?.free();
    return start ?? [];
  });
  const firsts = starts.filter((start) => starts.find(({ problem }) => problem === start.problem) === start);
  return Promise.all(
    firsts.map(async ({ problem, step }) => {
      const [quizzer] = await Promise.all([problem.quizzer(), problem.scene()]);
      return { problem, net: quizzer.paperNet(step, words) };
    }),
  );
}
