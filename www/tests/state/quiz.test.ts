import { expect, test } from 'vitest';
import { randomInput, withRun } from '../../../common/engine';
import { PROBLEMS } from '../../src/problems';
import { quizOf } from '../../src/views/quiz/questions';
import { letterOf, readClass, resultLine, scoreOf } from '../../src/views/quiz/results';
import { createQuiz } from '../../src/views/quiz/state';
import { COPYING, link, openTab, SCORING, STACKING, storageArea, TOWER, WALK } from './browser';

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
    const { state } = (await problem.lesson()).stops.find(({ state }) => state.view === 'predict');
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

const EIGHT_COMMANDS = '3 4 0 2 8\n4 9 0 6\n1 0 5 2\n7 3 8 0\n4 4 2 3 3 1 1 4';

/** Whether what the stage shows for `earlier`, up to its answer, holds the answer to `later`. */
const GIVES_AWAY = {
  14499: (_run, earlier, later) => earlier.step === later.step,
  23288(run, earlier, later) {
    const moveOf = (step) => run.step(step).event;
    const lit = [earlier.step - 1, earlier.step].map(moveOf);
    const { cell, regionSize, before } = moveOf(later.step);
    const isLit = lit.some((move) => move?.cell === cell && move.regionSize === regionSize);
    const isSameMove = JSON.stringify(moveOf(earlier.step).before) === JSON.stringify(before);
    return isSameMove || (later.rule === 'score' && isLit);
  },
  2116(run, earlier, later) {
    const placed = (step, tower) => run.step(step).towers[tower - 1].placement.placed;
    const { top, bottom } = placed(earlier.step, earlier.tower);
    const asked = placed(later.step, later.tower).bottom;
    if (later.step === earlier.step) return later.rule === 'opposite' || asked === top || asked === bottom;
    return later.rule === 'match' && later.step === earlier.step + 1 && asked === top;
  },
};

test.each(PROBLEMS)('no playback in a quiz of $id shows a later answer', async (problem) => {
  const quizzer = await problem.quizzer();
  const random = Array.from({ length: 40 }, (_, seed) =>
    randomInput({ problem: problem.id, size: { ...problem.randomSize, steps: 2 + seed }, seed }),
  );
  for (const text of problem === COPYING ? [EIGHT_COMMANDS, ...random] : random) {
    const leaks = withRun(text, (run) =>
      quizOf(run, quizzer).questions.flatMap((later, index, all) =>
        all.slice(0, index).filter((earlier) => GIVES_AWAY[problem.id](run, earlier, later)),
      ),
    );
    expect(leaks, text).toEqual([]);
  }
});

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
  const line = (name, answers, attempt = 1) => resultLine({ quiz, name, answers, attempt });
  const missing = `${perfect.slice(0, 3)}-${perfect.slice(4)}`;
  const chat = [
    `[민지] [오후 2:31] ${line('김민지', perfect)}`,
    `[준] [오후 2:32] 다 했어요 ${line('이 준', missing)} ㅠㅠ`,
    line('이 준', missing),
    line('이 준', perfect, 2),
    line('Sam', perfect).replace(quiz.id, 'other'),
    line('Cut', perfect).slice(0, -5),
  ].join('\r\n');
  expect(
    readClass([quiz], [line('', perfect), line('', perfect), line('', perfect, 2)].join('\n')).results,
  ).toHaveLength(3);
  const { results, ...rest } = readClass([quiz], chat);
  expect(results.map(({ name }) => name)).toEqual(['김민지', '이 준']);
  expect(rest).toMatchObject({ retakes: 1, otherQuizzes: 1, damaged: 1, mostMissed: { number: 4, students: 1 } });

  const namedLater = [line('', missing), line('', perfect), line('이 준', missing)].join('\n');
  expect(readClass([quiz], namedLater).results).toMatchObject([{ name: '이 준' }, { name: '', answers: perfect }]);
});

/** As the first release wrote them, with questions 5 and 9 wrong. Add to these; never change one. */
const FIRST_RELEASE_LINES = [
  [link(EIGHT_COMMANDS, '&view=predict'), '«민지» 8/10 dice1:1o4ff2a:aidfadijda:1'],
  ['#14499-9', '«민지» 8/10 dice1:12u12kr:djafbkehjb:1'],
  ['#23288-8', '«민지» 8/10 dice1:8mual1:bcacfabbed:1'],
  ['#2116-8', '«민지» 8/10 dice1:hs1e7y:fcefecdbbe:1'],
];

test.each(FIRST_RELEASE_LINES)('a first-release line is read by its own questions: %#', async (fragment, line) => {
  const { quizzes, quiz } = await startQuiz(await openTab(storageArea(), fragment));
  const perfect = quiz.value.questions.map((question) => letterOf(rightChoice(question))).join('');
  const todays = resultLine({ quiz: quiz.value, name: '준', answers: perfect, attempt: 1 });
  const { results, mostMissed } = readClass(quizzes.value, `${line}\n${todays}`);
  expect(results.map((result) => scoreOf(result.quiz, result.answers))).toEqual([8, perfect.length]);
  expect(mostMissed).toMatchObject({ number: 5, students: 1 });
});

test('first-release progress is finished on its own questions, and the next attempt has today’s', async () => {
  const browser = storageArea({ quizzes: '[{"id":"1o4ff2a","answers":"aidfadijd","at":9,"attempt":1}]' });
  const state = await startQuiz(await openTab(browser, FIRST_RELEASE_LINES[0][0]));
  state.answer(0);
  expect(resultLine({ quiz: state.quiz.value, name: '민지', ...state.progress.value })).toBe(FIRST_RELEASE_LINES[0][1]);
  state.retake();
  expect(state.progress.value).toMatchObject({ id: 'h28tub', answers: '', attempt: 2 });
});

test.each([
  ['answering, then the stop before', 2, true, ({ navigation }) => navigation.goToStop(7)],
  ['watching its input before any answer', 2, false, ({ navigation }) => navigation.changeView('compose')],
  ['passing it on the way to the next stop', 1, false, ({ navigation }) => navigation.goToStop(9)],
])('%s leads back to attempt %i', async (_, attempt, answers, leave) => {
  const tab = await openTab(storageArea(), '#lesson=2116&stop=8');
  const before = await startQuiz(tab);
  if (answers) before.answer(0);
  leave(tab);
  await tab.reload();
  tab.navigation.goToStop(8);
  expect((await startQuiz(tab)).progress.value).toMatchObject({ attempt, answers: answers ? 'a' : '' });
});

test('ending at once and trying again is a second attempt', async () => {
  const quiz = await startQuiz(await openTab(storageArea(), link(WALK, '&view=predict')));
  quiz.end();
  quiz.retake();
  expect(quiz.progress.value.attempt).toBe(2);
});

test('another problem closes the quiz, and leaves a way back to it', async () => {
  const tab = await openTab(storageArea(), link(EIGHT_COMMANDS, '&view=predict'));
  tab.inputs.openProblem(STACKING);
  tab.inputs.openProblem(COPYING);
  expect(tab.navigation.view.value).toBe('watch');
  await tab.navigation.open(tab.navigation.leftQuiz.value);
  expect([tab.navigation.view.value, tab.screen.text.value]).toEqual(['predict', EIGHT_COMMANDS]);
  expect(tab.navigation.leftQuiz.value).toBeUndefined();
});
