// The address bar shares what is on screen, and keeps the place through a reload, Back and Forward.
import { expect, test } from 'vitest';
import { randomInput } from '../../../common/engine';
import { packLink, unpack } from '../../../common/links/link';
import { lessonFile, packLesson } from '../../src/lessons/format';
import { COPYING, link, openTab, ROLLS, SCORING, STACKING, storageArea, TOWER, WALK } from './browser';

const shown = ({ screen, navigation, tracks }) => [screen.text.value, navigation.view.value, tracks.step.value];
const copied = async (tab) => openTab(storageArea(), await tab.address());

test.each([
  ['a draft', async (tab) => tab.inputs.type(TOWER)],
  ['a plain link', (tab) => tab.navigation.open(link(TOWER, '&step=5&tower=2&view=check'))],
  ['a share link', async (tab) => tab.navigation.open(await packLink({ input: { text: TOWER }, step: 5, flat: true }))],
])('the address of %s follows its view and step', async (_name, open) => {
  const tab = await openTab();
  await open(tab);
  for (const [view, step] of [
    ['solve', 3],
    ['watch', 0],
  ]) {
    tab.navigation.changeView(view);
    tab.player.goTo(step);
    tab.screen.setCamera({ ...tab.screen.camera.value, flat: false });
    const other = await copied(tab);
    await tab.reload();
    for (const page of [tab, other])
      expect([...shown(page), page.screen.camera.value.flat]).toEqual([TOWER, view, step, false]);
  }
});

const random = (side, steps) => randomInput({ problem: '14499', size: { rows: side, columns: side, steps }, seed: 1 });

test.each([
  ['a draft', (tab, text) => tab.inputs.type(text)],
  ['a plain link', (tab, text) => tab.navigation.open(link(text))],
])('the address of %s is short, and known to be cut wherever it is cut', async (_name, open) => {
  const tab = await openTab();
  await open(tab, random(20, 1000));
  tab.player.goTo(777);
  const address = await tab.address();
  expect(address.length).toBeLessThan(1300);
  expect(shown(await copied(tab))).toEqual([random(20, 1000), 'watch', 777]);
  for (const lost of [...Array(25).keys(), 500]) {
    expect((await openTab(storageArea(), address.slice(0, -1 - lost))).screen.refusal.value).toBe('cut');
  }
});

test.each([
  [`// by Minji Kim\nString input = "${WALK.replaceAll('\n', '\\n')}";`, WALK],
  [`[Minji] [3:04 PM] call 010-1234-5678\n[Minji] [3:05 PM] ${TOWER}`, TOWER],
  ['반례 (질문)\n3 4 7\n1 2 2 5\n3 2 6\n3 3 6 1', '3 4 7\n1 2 2 5\n3 2 6\n3 3 6 1\n'],
])('the address, a link and a lesson hold the case alone: %j', async (text, alone) => {
  const tab = await openTab();
  tab.inputs.type(text, true);
  const lesson = { stops: [{ state: tab.navigation.state.value, note: '' }] };
  for (const fragment of [await tab.address(), await packLink(tab.navigation.state.value), await packLesson(lesson)]) {
    expect((await unpack(fragment)).body).not.toMatch(/Minji|5678|질문/);
    expect((await openTab(storageArea(), fragment)).screen.text.value).toBe(alone);
  }
  expect(JSON.parse(lessonFile(lesson)).stops[0].input).toBe(alone);
  expect((await tab.reload()).screen.text.value).toBe(text);
});

test.each([
  ['no case', 'secret = input()'],
  ['a large map', random(400, 1)],
])('the address of %s says that it was left out', async (_name, text) => {
  const tab = await openTab();
  tab.inputs.type(text, true);
  expect((await copied(tab)).screen.refusal.value).toBe('omitted');
  expect([(await tab.reload()).screen.refusal.value, tab.screen.text.value === text]).toEqual([undefined, true]);
});

test('a reload says so when it has lost the input, and takes it from the address if it can', async () => {
  const tab = await openTab();
  tab.inputs.openFile(random(1000, 1000), 'large.in');
  tab.player.goTo(1000);
  await tab.address();
  expect((await tab.reload()).screen.refusal.value).toBe('omitted');
  tab.navigation.dismissRefusal();
  expect(tab.tracks.step.value).toBe(0);

  tab.storage.tab.isFull = tab.storage.browser.isFull = true;
  tab.inputs.type(ROLLS, true);
  await tab.address();
  expect((await tab.reload()).screen.text.value).toBe(ROLLS);
});

test('Back leaves a view, a problem or a link, and never takes back typing', async () => {
  const tab = await openTab();
  tab.inputs.type(ROLLS);
  tab.navigation.changeView('check');
  tab.inputs.type(ROLLS.replace('9', '8'));
  tab.player.goTo(2);
  tab.inputs.openProblem(STACKING);
  await tab.navigation.open(link(WALK, '&step=3'));
  await tab.go(-1);
  expect(tab.screen.problem.value).toBe(STACKING);
  await tab.go(-1);
  await tab.go(-1);
  expect([tab.screen.problem.value, ...shown(tab)]).toEqual([COPYING, ROLLS.replace('9', '8'), 'watch', 2]);
  expect(shown(await copied(tab))).toEqual(shown(tab));
  await tab.go(3);
  expect(shown(tab)).toEqual([WALK, 'watch', 3]);
});

test('Back after a reload finds the place that another problem was left at', async () => {
  const tab = await openTab();
  tab.navigation.changeView('solve');
  tab.navigation.showSolution('java');
  tab.player.goTo(6);
  const address = await tab.address();
  tab.inputs.openProblem(STACKING);
  await tab.reload();
  await tab.go(-1);
  expect([tab.tracks.step.value, await tab.address()]).toEqual([6, address]);
});

test('a first visit keeps its bare address while it plays 23288', async () => {
  const tab = await openTab(storageArea(), '', false);
  tab.wait(30);
  expect([tab.screen.problem.value, tab.history.fragment()]).toEqual([SCORING, '']);
  tab.player.pause();
  expect(await tab.address()).toContain(`step=${tab.tracks.step.value}`);
});

test('a problem that was left in mid-roll comes back at rest', async () => {
  const tab = await openTab(storageArea(), '', false);
  while (!tab.tracks.right.moment.value.pose.motion) tab.wait(1);
  tab.inputs.openProblem(STACKING);
  tab.inputs.openProblem(SCORING);
  expect(tab.tracks.right.moment.value.t).toBe(1);
});

test('play=1 starts a link once', async () => {
  const tab = await openTab(storageArea(), link(WALK, '&play=1'), false);
  expect(tab.player.isPlaying.value).toBe(true);
  tab.player.pause();
  await tab.reload();
  expect(tab.player.isPlaying.value).toBe(false);
});

test('a link’s language outlives typing and a reload, until the user picks one', async () => {
  const tab = await openTab(storageArea(), link(WALK, '&lang=ko'));
  tab.inputs.type(ROLLS);
  await tab.reload();
  expect(tab.settings.language.value).toBe('ko');
  await tab.settings.switchLanguage();
  await tab.address();
  await tab.reload();
  expect(tab.settings.language.value).toBe('en');
});
