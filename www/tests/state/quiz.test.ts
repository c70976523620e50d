import { expect, test } from 'vitest';
import { randomInput, withRun } from '../../../checker/engine';
import { PROBLEMS } from '../../src/problems';
import { quizOf } from '../../src/views/quiz/questions';
import { letterOf, readClass, resultLine } from '../../src/views/quiz/results';
import { createQuiz } from '../../src/views/quiz/state';
import { link, openTab, SCORING, storageArea, TOWER, WALK } from './browser';

const RULES = {
  14499: ['roll', 'toBottom', 'toCell', 'wall'],
  23288: ['bounce', 'roll', 'score', 'turn'],
  2116: ['match', 'opposite', 'side'],
};

const quizFor = async (problem, text) => {
  const quizzer = await problem.quizzer();
  return withRun(text, (run) => quizOf(run, quizzer));
};
const rightChoice = ({ choices, answer }) => choices.findIndex(({ value }) => value === answer);

test.each(PROBLEMS)(
  'a quiz of $id is ten questions on every rule, with no answer more than four times',
  async (problem) => {
    const { state } = (await problem.lesson()).find(({ state }) => state.view === 'predict');
    const size = { ...problem.randomSize, steps: 60 };
    const random = [1, 2, 3, 4, 5, 6].map((seed) => randomInput({ problem: problem.id, size, seed }));
    for (const text of [state.input.text, ...random]) {
      const { questions } = await quizFor(problem, text);
      const answers = questions.map(({ answer }) => answer);
      expect(questions).toHaveLength(10);
      expect([...new Set(questions.map(({ rule }) => rule))].sort()).toEqual(RULES[problem.id]);
      expect(Math.max(...answers.map((one) => answers.filter((other) => other === one).length))).toBeLessThanOrEqual(4);
      expect(questions.map(rightChoice)).not.toContain(-1);
    }
  },
);

async function startQuiz(tab) {
  const quiz = createQuiz(tab);
  await quiz.prepare(tab.screen.problem.value);
  return quiz;
}

test('only the first answer counts, in any tab, and a reload keeps the place', async () => {
  const browser = storageArea({ score: '{"right":2,"asked":3}' });
  const tab = await openTab(browser, link(WALK, '&view=predict'));
  const quiz = await startQuiz(tab);
  const twin = await startQuiz(await openTab(browser, link(WALK, '&view=predict&step=7')));
  const right = rightChoice(quiz.question.value);
  const wrong = right ? 0 : 1;
  quiz.answer(wrong);
  quiz.answer(right);
  twin.answer(right);
  quiz.next();

  const reloaded = await startQuiz(await tab.reload());
  expect(reloaded.progress.value).toMatchObject({ answers: letterOf(wrong), at: 1 });
  expect(reloaded.allTime.value).toEqual({ right: 2, asked: 4 });
  await tab.navigation.open(link(TOWER, '&view=predict'));
  expect((await startQuiz(tab)).progress.value).toMatchObject({ answers: '', at: 0 });
});

test('a class’s lines are read out of a chat', async () => {
  const quiz = await quizFor(SCORING, WALK);
  const perfect = quiz.questions.map((question) => letterOf(rightChoice(question))).join('');
  const line = (name, answers, attempt = 1) => resultLine(quiz, { name, answers, attempt });
  const missing = `${perfect.slice(0, 3)}-${perfect.slice(4)}`;
  const chat = [
    `[민지] [오후 2:31] ${line('김민지', perfect)}`,
    `[준] [오후 2:32] 다 했어요 ${line('이 준', missing)} ㅠㅠ`,
    line('이 준', missing),
    line('이 준', perfect, 2),
    line('Sam', perfect).replace(quiz.id, 'other'),
    line('Cut', perfect).slice(0, -5),
  ].join('\r\n');
  expect(readClass(quiz, [line('', perfect), line('', perfect), line('', perfect, 2)].join('\n')).results).toHaveLength(
    3,
  );
  const { results, ...rest } = readClass(quiz, chat);
  expect(results.map(({ name }) => name)).toEqual(['김민지', '이 준']);
  expect(rest).toEqual({ retakes: 1, otherQuizzes: 1, damaged: 1, mostMissed: { index: 3, students: 1 } });
});
