// What belongs to an input goes with it, and stays for as long as it does.
import { expect, test } from 'vitest';
import { packLink } from '../../../common/links/link';
import { HOME } from '../../src/scene/camera';
import { link, openTab, ROLLS, SCORING, STACKING, storageArea, TOWER, WALK } from './browser';

test('a first visit plays by itself, but not with reduced motion, a link or a draft', async () => {
  const isPlaying = async (...how) => (await openTab(...how)).player.isPlaying.value;
  expect(await isPlaying(storageArea(), '', false)).toBe(true);
  expect(await isPlaying(storageArea(), '', true)).toBe(false);
  expect(await isPlaying(storageArea(), link(ROLLS), false)).toBe(false);
  expect(await isPlaying(storageArea({ 'draft:14499': JSON.stringify({ text: ROLLS }) }), '', false)).toBe(false);
});

test.each([
  ['a paste', (tab) => tab.inputs.type('1\n1 2 3 4 5 6\n')],
  ['an example', (tab) => tab.inputs.replace({ text: STACKING.examples.comeback })],
  ['a file', (tab) => tab.files.open(STACKING.examples.comeback, 'a.in')],
  ['a link', (tab) => tab.navigation.open(link(STACKING.examples.comeback))],
  ['another problem', (tab) => tab.inputs.openProblem(SCORING)],
])('%s starts with no tower, mistake, pan or output', async (_name, change) => {
  const tab = await openTab(storageArea(), link(TOWER, '&step=3&tower=2&mistake=side-never-4&output=7&zoom=2'));
  const { screen, tracks } = tab;
  const viewState = () => [screen.tower.value, screen.mistake.value, screen.output.value, tracks.step.value];
  expect(viewState()).toEqual([2, 'side-never-4', '7', 3]);
  await change(tab);
  expect(viewState()).toEqual([undefined, undefined, undefined, 0]);
  expect(screen.camera.value).toEqual(HOME);
});

test('one retyped digit keeps the step, but not an output of the old text', async () => {
  const { inputs, tracks, screen } = await openTab(storageArea(), link(ROLLS, '&step=3&output=1'));
  inputs.type(ROLLS.replace('9', '8'));
  expect([tracks.step.value, screen.output.value]).toEqual([3, undefined]);
});

test('picking the watched tower again stays on it', async () => {
  const { screen, tracks } = await openTab(storageArea(), link(TOWER, '&step=6'));
  screen.pickTower(6);
  expect(tracks.right.whole.value.tower).toBe(6);
  screen.pickTower(6);
  expect(tracks.right.whole.value.tower).toBe(6);
});

test('the chosen case outlives a retyped digit, Undo and a reload', async () => {
  const tab = await openTab();
  const both = `${WALK}\n2 2 1\n7 7\n7 7\n`;
  tab.inputs.type(both);
  tab.inputs.pickCase(1);
  const answer = () => tab.screen.run.value.answer();
  tab.inputs.type(both.replace(/7\n$/, '\n'));
  tab.inputs.type(both.replace(/7\n$/, '8\n'));
  expect(answer()).toBe('21');
  await tab.reload();
  expect(answer()).toBe('21');
  tab.inputs.undo();
  tab.inputs.undo();
  expect(answer()).toBe('28');
});

test('Undo after an edit keeps the tool, the step and the problem', async () => {
  const { inputs, editor, player, tracks, screen } = await openTab();
  inputs.type(ROLLS);
  inputs.type(WALK);
  player.goTo(5);
  editor.select({ row: 1, column: 1 });
  editor.apply(SCORING.editing.set({ row: 1, column: 1 }, 9));
  inputs.undo();
  expect([screen.text.value, !!editor.tool.value, tracks.step.value]).toEqual([WALK, true, 5]);
  for (let again = 0; again < 5; again++) inputs.undo();
  expect(screen.problem.value).toBe(SCORING);
});

test('Edit comes back to the place that it left', async () => {
  const { editor, tracks } = await openTab(storageArea(), link(ROLLS, '&step=5'));
  editor.select({ row: 0, column: 0 });
  editor.close();
  expect(tracks.step.value).toBe(5);
});

test('a share link holds the flat view and the zoom', async () => {
  const { screen, navigation } = await openTab(storageArea(), link(ROLLS));
  screen.setCamera({ ...HOME, flat: true, zoom: 1.5 });
  const other = await openTab(storageArea(), await packLink(navigation.state.value));
  expect(other.screen.camera.value).toMatchObject({ flat: true, zoom: 1.5 });
});

test('a cut link leaves the address bar with its error', async () => {
  const { screen, navigation, address } = await openTab(storageArea(), '#s=1.50.H4sI');
  expect(screen.refusal.value).toBe('cut');
  navigation.dismissRefusal();
  expect(screen.text.value).toBe(SCORING.examples.tour);
  expect((await openTab(storageArea(), await address())).screen.refusal.value).toBeUndefined();
});

test('typing overtakes a link that is still being opened', async () => {
  const { inputs, navigation, screen } = await openTab();
  const opening = navigation.open(await packLink({ input: { text: TOWER } }));
  inputs.type(ROLLS);
  await opening;
  expect(screen.text.value).toBe(ROLLS);
});

test('playback runs to the end under the clock, and going to the current step ends its roll', async () => {
  const { player, tracks, wait } = await openTab(storageArea(), link(ROLLS), false);
  player.play();
  wait(3);
  expect(tracks.right.moment.value.phase).toBeLessThan(1);
  player.goTo(tracks.step.value);
  expect(tracks.right.moment.value.phase).toBe(tracks.right.whole.value.phase);
  player.play();
  wait();
  expect([tracks.step.value, player.isPlaying.value]).toEqual([8, false]);
});

test.each(['cell-not-cleared', 'no-copy-to-cell'])('a replay of %s stops on the copy that differs', async (id) => {
  const { comparison, tracks, wait } = await openTab();
  comparison.watchOnExample(id);
  wait();
  expect(tracks.right.moment.value.beat.kind).toBe('copy');
  expect(tracks.mistaken.moment.value.step.cell).not.toBe(tracks.right.moment.value.step.cell);
});

test('one problem’s solution does not uncover the next one’s', async () => {
  const { inputs, navigation } = await openTab(storageArea(), '#view=solve&code=java');
  expect(navigation.solution.value).toBe('java');
  inputs.openProblem(STACKING);
  expect(navigation.solution.value).toBeUndefined();
});

test.each([
  ['a letter', ROLLS.replace('5', 'S')],
  ['a short row', ROLLS.replace('5 2', '5')],
  ['x and y swapped', ROLLS.replace('3 4 0 2', '3 4 3 0')],
  ['a command too many', `${ROLLS.trim()} 1`],
])('a 14499 paste with %s shows its error under 14499', async (_, text) => {
  const { inputs, screen } = await openTab();
  inputs.type(text, true);
  expect([screen.problem.value.id, !!screen.opened.value.error]).toEqual(['14499', true]);
  inputs.openProblem(SCORING);
  expect(screen.text.value).toBe(SCORING.examples.tour);
});
