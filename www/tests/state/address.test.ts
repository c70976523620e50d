// The address bar shares what is on screen, and keeps the place through a reload, Back and Forward.
import { expect, test, vi } from 'vitest';
import { packLink } from '../../../common/links/link';
import { COPYING, link, openTab, ROLLS, SCORING, STACKING, storageArea, TOWER, WALK } from './browser';

const shown = ({ screen, navigation, tracks }) => [screen.text.value, navigation.view.value, tracks.step.value];
const copied = (tab) => openTab(storageArea(), tab.history.fragment());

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

test('a long input is packed', async () => {
  const tab = await openTab();
  const text = `3000\n${'1 2 3 4 5 6\n'.repeat(3000)}`;
  tab.inputs.type(text);
  tab.player.goTo(7);
  await vi.waitFor(() => expect(tab.history.fragment()).toMatch(/^#s=1\./));
  expect(shown(await copied(tab))).toEqual([text, 'watch', 7]);
});

test('code never enters the address, not even from the input’s field', async () => {
  const tab = await openTab();
  tab.inputs.codeOf(SCORING).type('secret = 1');
  tab.inputs.type('secret = input()');
  expect(tab.history.fragment()).toBe('');
  tab.inputs.type(`secret = input()\n\n${WALK}`);
  expect(tab.history.fragment()).not.toContain('secret');
  expect((await copied(tab)).screen.text.value).toBe(WALK);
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
  const address = tab.history.fragment();
  tab.inputs.openProblem(STACKING);
  await tab.reload();
  await tab.go(-1);
  expect([tab.tracks.step.value, tab.history.fragment()]).toEqual([6, address]);
});

test('a first visit keeps its bare address while it plays 23288', async () => {
  const tab = await openTab(storageArea(), '', false);
  tab.wait(30);
  expect([tab.screen.problem.value, tab.history.fragment()]).toEqual([SCORING, '']);
  tab.player.pause();
  expect(tab.history.fragment()).toContain(`step=${tab.tracks.step.value}`);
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
  await tab.reload();
  expect(tab.settings.language.value).toBe('en');
});
