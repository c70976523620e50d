// The paper dice that a lesson's handout needs.
import type { Problem, Run } from '../../../../../common/engine';
import type { Lesson } from '../../../lessons/lesson';
import { withRunOf } from '../../../lessons/stop-run';
import { problemOf } from '../../../problems';
import type { Descriptor } from '../../../problems/descriptor';
import type { EditionWords, Square } from '../../../problems/question';
import type { Language, Words } from '../../../words';

export interface ProblemDie {
  problem: Descriptor;
  edition: Problem;
  /** What the edition's statement says otherwise. */
  changes: EditionWords | undefined;
  net: Square[];
}

/** For each edition, the die of its first stop that can be read. The pictures' scenes are fetched too. */
export async function diceOf({ stops }: Lesson, words: Words, language: Language): Promise<ProblemDie[]> {
  const startOf = (run: Run) => ({ edition: run.summary().problem, step: run.step(0) });
  const starts = stops.flatMap((stop) => withRunOf(stop, startOf) ?? []);
  const firsts = starts.filter((start) => starts.find(({ edition }) => edition === start.edition) === start);
  return Promise.all(
    firsts.map(async ({ edition, step }) => {
      const problem = problemOf(edition);
      const [quizzer] = await Promise.all([problem.quizzer(), problem.scene()]);
      const changes = quizzer.words[language].editions?.[edition];
      return { problem, edition, changes, net: quizzer.paperNet(step, words) };
    }),
  );
}
