import { expect, test } from 'vitest';
import { withRun } from '../../../common/engine';
import { readLesson, writeLesson } from '../../src/lessons/format';
import { minutesOf } from '../../src/lessons/lesson';
import { PROBLEMS } from '../../src/problems';
import { createRolls } from '../../src/views/build/state';
import { createComposer } from '../../src/views/compose/state';
import { createQuiz } from '../../src/views/quiz/state';
import { createClicker } from '../../src/views/room/clicker';
import { COPYING, link, openTab, SCORING, STACKING, storageArea, WALK } from './browser';

/** As released. Add to these; never change one. */
const VERSION_1 = String.raw`{"format":"dice-playground-lesson","version":1,"stops":[
{"input":"1\n1 2 3 4 5 6\n","link":"step=1&tower=2","note":"<b>Why?</b>","answer":"So.","until":1},
{"link":"view=predict&random=23288-3-3-9-1","note":{"en":"Quiz","ko":"퀴즈"}}]}`;
const WITH_OPTIONAL_FIELDS = String.raw`{"format":"dice-playground-lesson","version":1,"goal":"Count","stops":[
{"input":"2 2 1\n1 1\n1 2\n","link":"step=1","beat":1,"searched":0,"title":"Search","note":"Go","minutes":5}]}`;

test('a version 1 lesson opens whole, from a file and from storage', async () => {
  const stops = [
    { state: { input: { text: '1\n1 2 3 4 5 6\n' }, step: 1, tower: 2 }, note: '<b>Why?</b>', answer: 'So.', until: 1 },
    {
      state: {
        input: { recipe: { problem: '23288', size: { rows: 3, columns: 3, steps: 9 }, seed: 1 } },
        view: 'predict',
      },
      note: { en: 'Quiz', ko: '퀴즈' },
    },
  ];
  expect(readLesson(VERSION_1)).toEqual({ stops });
  expect(createComposer(await openTab(storageArea({ lesson: VERSION_1 }))).lesson.value).toEqual({ stops });
});

test('so does one with the optional fields, and it is written as it came', () => {
  const stop = { beat: 1, searched: 0, title: 'Search', note: 'Go', minutes: 5 };
  expect(readLesson(WITH_OPTIONAL_FIELDS)).toEqual({
    goal: 'Count',
    stops: [{ state: { input: { text: '2 2 1\n1 1\n1 2\n' }, step: 1 }, ...stop }],
  });
  expect(JSON.parse(writeLesson(readLesson(WITH_OPTIONAL_FIELDS)))).toEqual(JSON.parse(WITH_OPTIONAL_FIELDS));
});

test('a damaged, newer or overlong lesson is refused whole', () => {
  const [stop] = readLesson(VERSION_1).stops;
  expect(readLesson(VERSION_1.slice(0, -9))).toBe('damagedLesson');
  expect(readLesson(VERSION_1.replace('"note":"<b>Why?</b>"', '"note":7'))).toBe('damagedLesson');
  expect(readLesson(VERSION_1.replace('"version":1', '"version":2'))).toBe('newer');
  expect(readLesson(writeLesson({ stops: Array(51).fill(stop) }))).toBe('longLesson');
});

test.each(PROBLEMS)('lesson $id goes from the statement through the idea and the code to writing', async (problem) => {
  const lesson = await problem.lesson();
  const kinds = lesson.stops.map(({ state }) => state.code ?? state.view ?? 'watch');
  expect(kinds.join(' ')).toMatch(/^watch .*solve .*python predict check$/);
  expect(minutesOf(lesson)).toBe(45);
  const { text } = lesson.stops.at(-2).state.input;
  expect(lesson.stops.filter(({ state }) => state.input.text === text)).toHaveLength(1);
  expect(Object.values(problem.examples)).not.toContain(text);
});

test('the numbers that the ready lessons state are the engine’s', async () => {
  const at = async (problem, stop, look) => {
    const { state, until = state.step ?? 0 } = (await problem.lesson()).stops[stop - 1];
    return withRun(state.input.text, (run) => {
      const rival = state.mistake && run.mistaken(state.mistake);
      const seen = look(run.step(until), rival?.step(until), run);
      rival?.free();
      return seen;
    });
  };
  const sums = ({ towers }) => towers.map(({ sum }) => sum);
  const bestTried = ({ towers }) => Math.max(...sums({ towers: towers.filter(({ tried }) => tried) }));
  expect(await at(COPYING, 1, ({ die, cell }) => [die.bottom, cell])).toEqual([7, 0]);
  expect(await at(COPYING, 2, ({ die, event }) => [event.dieBefore.west, die.top])).toEqual([7, 7]);
  expect(await at(COPYING, 4, ({ die, cell, event }) => [event.dieBefore.west, die.bottom, cell])).toEqual([7, 7, 7]);
  expect(await at(COPYING, 5, (_, __, run) => [1, 2, 3, 4].map((line) => run.stepOfLine(line)))).toEqual([3, 5, 7, 8]);
  expect(await at(COPYING, 6, (right, wrong) => [right.lines, wrong.lines])).toEqual([2, 0]);
  expect(await at(SCORING, 1, ({ state }) => state.die.bottom)).toBe(3);
  expect(await at(SCORING, 2, ({ event }) => [event.cell, event.regionSize])).toEqual([3, 5]);
  expect(await at(SCORING, 3, ({ event, state }) => [event.before.heading, state.heading])).toEqual(['east', 'north']);
  expect(await at(SCORING, 4, (right, wrong) => [right.state.heading, wrong.state.heading])).toEqual([
    'south',
    'north',
  ]);
  expect(await at(STACKING, 1, ({ net: [a, b, c, d, e, f] }) => [a + f, b + d, c + e])).toEqual([6, 7, 8]);
  expect(await at(STACKING, 2, ({ towers }) => towers[1].placement.placed)).toMatchObject({ bottom: 4, top: 6 });
  expect(await at(STACKING, 3, ({ towers }) => towers[4].sum)).toBe(4);
  expect(await at(STACKING, 4, (end, _, run) => [sums(run.step(3)), end.best, sums(end)[2]])).toEqual([
    [18, 16, 16, 17, 18, 17],
    3,
    40,
  ]);
  expect(await at(STACKING, 6, (right, wrong) => [right.best, bestTried(right), bestTried(wrong)])).toEqual([
    6, 29, 28,
  ]);
});

test('so are those of the demos', async () => {
  const after = async (problem, scene, look) => {
    const { state, until } = (await problem.lesson()).demo[scene - 1];
    return withRun(state.input.text, (run) => look(run.step(until), run.step(until - 1)));
  };
  const stays = (a, b) => Object.keys(a).filter((face) => a[face] === b[face]);
  expect(await after(COPYING, 1, ({ die, event }) => [event.dieBefore.west, die.top])).toEqual([3, 3]);
  expect(await after(COPYING, 2, ({ die }, before) => stays(die, before.die))).toEqual(['east', 'west']);
  expect(await after(SCORING, 1, ({ state }) => state.die.bottom)).toBe(3);
  expect(await after(SCORING, 2, ({ state }, before) => stays(state.die, before.state.die))).toEqual(['east', 'west']);
  expect(await after(STACKING, 1, ({ towers }) => towers[4].placement.placed)).toMatchObject({ bottom: 5, top: 6 });
});

test('a stop about the score opens on the score’s sentence, also after a reload', async () => {
  const tab = await openTab(storageArea(), '#lesson=23288&lang=ko');
  tab.navigation.goToStop(2);
  expect(tab.tracks.right.moment.value.beat.kind).toBe('score');
  await tab.reload();
  expect([tab.tracks.right.moment.value.beat.kind, tab.settings.language.value]).toEqual(['score', 'ko']);
});

test('stop=0 is the overview, no stop is the first, and one past the end is the last', async () => {
  const stopOf = async (rest) =>
    (await (await openTab(storageArea(), `#lesson=2116${rest}`)).reload()).navigation.lesson.value.stop;
  expect([await stopOf('&stop=0'), await stopOf(''), await stopOf('&stop=99')]).toEqual([0, 1, 9]);
});

test('a short address opens its stop with the answer hidden, and a quiz alone', async () => {
  const stop = await (await openTab(storageArea(), '#23288-4')).reload();
  expect([stop.navigation.lesson.value.stop, stop.screen.answer.value]).toEqual([4, 'hidden']);
  const quiz = await (await openTab(storageArea(), '#23288-8')).reload();
  expect([quiz.navigation.view.value, quiz.navigation.lesson.value]).toEqual(['predict', undefined]);
  expect(quiz.screen.text.value).toBe((await SCORING.lesson()).stops[7].state.input.text);
});

test('an older link with its own input keeps that, without the words of another stop', async () => {
  const { screen, navigation } = await openTab(storageArea(), link(WALK, '&lesson=23288&stop=2'));
  expect([screen.text.value, navigation.isAtStop.value]).toEqual([WALK, false]);
});

test.each(PROBLEMS)('a clicker shows all of lesson $id, and PageUp undoes exactly one press', async (problem) => {
  const { stops } = await problem.lesson();
  const tab = await openTab(storageArea(), `#lesson=${problem.id}&stop=0&view=present`);
  const quiz = createQuiz(tab);
  await quiz.prepare(problem);
  const clicker = createClicker(tab, quiz);
  const place = () => {
    tab.wait();
    const { stop, isRevealed } = tab.navigation.lesson.value;
    const searched = tab.screen.searched.value;
    if (tab.navigation.activity.value === 'predict') {
      return {
        stop,
        isRevealed,
        question: quiz.quiz.value.questions.indexOf(quiz.question.value),
        isAnswered: quiz.isAnswered.value,
      };
    }
    return { stop, isRevealed, searched, step: tab.tracks.step.value, beat: tab.tracks.right.beatIndex.value };
  };
  const visited = [place()];
  while (visited.filter(({ stop }) => stop === stops.length).length < 3) {
    clicker.forward();
    expect(place()).not.toEqual(visited.at(-1));
    visited.push(place());
  }
  for (const [index, { until, answer, note, searched }] of stops.entries()) {
    const own = visited.filter(({ stop }) => stop === index + 1);
    if (until) expect(own.at(-1).step).toBe(until);
    if (searched === 0) expect(own.at(-1).searched).toBe(5);
    expect(own.at(-1).isRevealed).toBe(!!answer);
    if (note.en.includes('?')) expect(answer).toBeDefined();
  }
  expect(visited.filter(({ isAnswered }) => isAnswered)).toHaveLength(10);
  expect(tab.store.browser.load('quizzes')).toBeUndefined();
  for (const earlier of visited.slice(0, -1).reverse()) {
    clicker.back();
    expect(place()).toEqual(earlier);
  }
});

test('Build keeps its work through a reload, until it is reset', async () => {
  const tab = await openTab();
  const rolls = createRolls(tab);
  for (const [face, source] of Object.entries({ top: 'west', east: 'top', bottom: 'east', west: 'bottom' }))
    rolls.write(face, source);
  rolls.compare();
  const reloaded = createRolls(await tab.reload());
  expect(['east', 'west'].map(reloaded.isDone)).toEqual([true, false]);
  reloaded.reset();
  expect(reloaded.isDone('east')).toBe(false);
});

test('an answer that a lesson’s link hides stays hidden at the next stop', async () => {
  const tab = await openTab(storageArea(), '#lesson=23288&answer=hidden');
  tab.navigation.goToStop(2);
  expect(tab.screen.answer.value).toBe('hidden');
  await tab.reload();
  expect(tab.screen.answer.value).toBe('hidden');
});

test('a stop keeps its own view on the projector', async () => {
  const { navigation } = await openTab(storageArea(), '#lesson=14499&stop=9&view=present');
  expect([navigation.view.value, navigation.isPresenting.value]).toEqual(['predict', true]);
});
