// A keystroke never changes the problem or the case.
import { expect, test } from 'vitest';
import { COPYING, openTab, ROLLS, SCORING, storageArea, TOWER, WALK } from './browser';

const answerOf = ({ screen }) => screen.run.value?.answer();

test('retyping a first line through another problem’s leaves that problem’s draft alone', async () => {
  const tab = await openTab();
  const rest = '\n1 2 3\n4 5 6\n';
  tab.inputs.type(WALK);
  tab.inputs.type(`2 3 0 0 0${rest}`);
  for (const first of ['2 3 0 0', '2 3 0', '2 3 ', '2 3 1']) {
    tab.inputs.type(first + rest);
    expect(tab.screen.problem.value).toBe(COPYING);
  }
  expect([answerOf(tab), tab.screen.opened.value.otherProblem]).toEqual([undefined, SCORING]);
  await tab.reload();
  expect([tab.screen.problem.value, tab.screen.text.value]).toEqual([COPYING, `2 3 1${rest}`]);
  tab.inputs.openProblem(SCORING);
  expect(tab.screen.text.value).toBe(WALK);

  tab.inputs.openProblem(COPYING);
  tab.inputs.moveToItsProblem();
  expect([tab.screen.problem.value, answerOf(tab)]).toEqual([SCORING, '2']);
  tab.inputs.undo();
  expect(tab.screen.text.value).toBe(WALK);
});

test('a whole new text changes the problem, however like the old one it is', async () => {
  const { inputs, screen } = await openTab();
  inputs.type('2 2 0 0 0\n1 2\n3 4\n');
  inputs.type('2 2 1\n1 2\n3 4\n', true);
  expect(screen.problem.value).toBe(SCORING);
});

test.each(['\n', '\r\n'])('no keystroke in the second of three cases shows another’s answer: %j', async (lineEnd) => {
  const [first, second, third] = [9, 1, 5].map((cell) => `2 2 1\n${cell} ${cell}\n${cell} ${cell}\n\n`);
  for (let at = 0; at < second.length; at++) {
    for (const typed of ['', '7', ' ', '\n']) {
      const tab = await openTab();
      tab.files.open((first + second + third).replaceAll('\n', lineEnd), 'cases.txt');
      tab.inputs.pickCase(1);
      const changed = second.slice(0, at) + typed + second.slice(typed ? at : at + 1);
      tab.inputs.type(first + changed + third);
      expect(['36', '20'], changed).not.toContain(answerOf(tab));
      tab.inputs.type(first + second + third);
      expect(answerOf(tab), changed).toBe('4');
    }
  }
});

test('a paste, a file or an example plays, unless motion is reduced; a keystroke does not', async () => {
  for (const isReduced of [false, true]) {
    const { inputs, files, player } = await openTab(storageArea(), '#step=1', isReduced);
    for (const take of [
      () => inputs.type(ROLLS),
      () => files.open(TOWER, 'a.in'),
      () => inputs.replace({ text: WALK }),
    ]) {
      player.pause();
      take();
      expect(player.isPlaying.value).toBe(!isReduced);
    }
    inputs.type(WALK.replace('6', '1'));
    expect(player.isPlaying.value).toBe(false);
  }
});
