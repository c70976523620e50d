import { expect, test } from 'vitest';
import { packLesson, readLesson, writeLesson } from '../../src/lessons/format';
import { PROBLEMS } from '../../src/problems';
import { createRolls } from '../../src/views/build/state';
import { createComposer } from '../../src/views/compose/state';
import { createClicker } from '../../src/views/room/clicker';
import { link, openTab, ROLLS, storageArea, TOWER } from './browser';

/** As released. Add to these; never change one. */
const VERSION_1 = String.raw`{"format":"dice-playground-lesson","version":1,"stops":[
{"input":"1\n1 2 3 4 5 6\n","link":"step=1&tower=2","note":"<b>Why?</b>","answer":"So.","until":1},
{"link":"view=predict&random=23288-3-3-9-1","note":{"en":"Quiz","ko":"퀴즈"}}]}`;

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
  expect(readLesson(VERSION_1)).toEqual(stops);
  expect(createComposer(await openTab(storageArea({ lesson: VERSION_1 }))).stops.value).toEqual(stops);
});

test('a damaged, newer or overlong lesson is refused whole', () => {
  const [stop] = readLesson(VERSION_1);
  expect(readLesson(VERSION_1.slice(0, -9))).toBe('damagedLesson');
  expect(readLesson(VERSION_1.replace('"note":"<b>Why?</b>"', '"note":7'))).toBe('damagedLesson');
  expect(readLesson(VERSION_1.replace('"version":1', '"version":2'))).toBe('newer');
  expect(readLesson(writeLesson(Array(51).fill(stop)))).toBe('longLesson');
});

test('stops are added from two tabs, edited, moved and removed, and travel as a link', async () => {
  const browser = storageArea();
  const first = await openTab(browser, link(ROLLS, '&step=2&view=compose'));
  const second = await openTab(browser, link(TOWER, '&step=4&view=compose'));
  const composer = createComposer(first);
  const other = createComposer(second);
  const add = (to, note) => {
    to.write({ note });
    to.submit();
  };
  const notes = () => composer.stops.value.map(({ note }) => note);
  add(composer, 'a');
  add(other, 'b');
  add(composer, 'c');
  expect(notes()).toEqual(['a', 'b', 'c']);

  composer.edit(composer.stops.value[1]);
  add(composer, 'B');
  composer.move(composer.stops.value[1], -1);
  composer.remove(composer.stops.value[2]);
  expect(notes()).toEqual(['B', 'a']);

  const student = await openTab(storageArea(), await packLesson(composer.stops.value));
  expect([student.screen.text.value, student.tracks.step.value]).toEqual([TOWER, 4]);
  student.navigation.goToStop(2);
  await student.reload();
  expect([student.screen.text.value, student.tracks.step.value]).toEqual([ROLLS, 2]);
});

test.each(PROBLEMS)('a clicker shows all of lesson $id, and PageUp undoes exactly one press', async (problem) => {
  const stops = await problem.lesson();
  const tab = await openTab(storageArea(), `#lesson=${problem.id}&view=present`);
  const clicker = createClicker(tab);
  const place = () => {
    tab.wait();
    const { stop, isRevealed } = tab.navigation.lesson.value;
    return { stop, isRevealed, step: tab.tracks.step.value, beat: tab.tracks.right.beatIndex.value };
  };
  const visited = [place()];
  while (visited.filter(({ stop }) => stop === stops.length).length < 3) {
    clicker.forward();
    expect(place()).not.toEqual(visited.at(-1));
    visited.push(place());
  }
  for (const [index, { until, answer, note }] of stops.entries()) {
    const own = visited.filter(({ stop }) => stop === index + 1);
    if (until) expect(own.at(-1).step).toBe(until);
    expect(own.at(-1).isRevealed).toBe(!!answer);
    if (note.en.includes('?')) expect(answer).toBeDefined();
  }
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

test('Undo leaves another tab’s stops alone, and adding a lesson twice adds it once', async () => {
  const browser = storageArea();
  const composer = createComposer(await openTab(browser));
  const other = createComposer(await openTab(browser));
  composer.submit();
  other.append(await PROBLEMS[0].lesson());
  composer.undo();
  composer.append(await PROBLEMS[0].lesson());
  expect(composer.stops.value).toHaveLength(10);
});

test('an edit of a stop goes on after a reload', async () => {
  const tab = await openTab(storageArea({ lesson: VERSION_1 }));
  const before = createComposer(tab);
  before.write({ note: 'For a new stop' });
  before.edit(before.stops.value[0]);
  before.write({ note: 'Edited' });
  const after = createComposer(await tab.reload());
  after.resume();
  after.submit();
  expect(after.stops.value).toMatchObject([{ note: 'Edited', state: { tower: 2 } }, { note: { en: 'Quiz' } }]);
  expect(after.form.value.note).toBe('For a new stop');
});

test('an answer that a lesson’s link hides stays hidden at the next stop', async () => {
  const tab = await openTab(storageArea(), '#lesson=23288&answer=hidden');
  tab.navigation.goToStop(2);
  expect(tab.screen.answer.value).toBe('hidden');
  await tab.reload();
  expect(tab.screen.answer.value).toBe('hidden');
});

test('a ready stop is edited in place, and its rewording outlives a look at another stop', async () => {
  const composer = createComposer(await openTab());
  composer.append(await PROBLEMS[0].lesson());
  composer.edit(composer.stops.value[0]);
  composer.write({ note: 'Mine' });
  composer.edit(composer.stops.value[1]);
  composer.write({ note: 'Mine too' });
  composer.submit();
  expect(composer.stops.value).toHaveLength(9);
  expect(composer.stops.value.slice(0, 2).map(({ note }) => note)).toEqual(['Mine', 'Mine too']);
});

test('a stop keeps its own view on the projector', async () => {
  const { navigation } = await openTab(storageArea(), '#lesson=14499&stop=6&view=present');
  expect([navigation.view.value, navigation.isPresenting.value]).toEqual(['predict', true]);
});
