import { expect, test } from 'vitest';
import type { Execution } from '../../../checker/judge/program';
import { withRun } from '../../../common/engine';
import { createMyCode } from '../../src/views/my-code/state';
import { COPYING, link, openTab, ROLLS, STACKING, TOWER, WALK } from './browser';

/** Here a program's text is the id of the mistake that it makes, and its runs wait until they are released. */
async function checking(input = ROLLS) {
  const tab = await openTab(undefined, link(input, '&view=check'));
  const gate = new AbortController();
  const released = new Promise((resolve) => gate.signal.addEventListener('abort', resolve));
  const myCode = createMyCode(tab, async (_language, source) => ({
    prepare: async () => void (await released),
    async execute(text): Promise<Execution> {
      const run = withRun(text, (right) => right.mistaken(source));
      const output = run?.answer() ?? withRun(text, (right) => right.answer());
      run?.free();
      return { ending: 'finished', output, stderr: '' };
    },
  }));
  await myCode.ready;
  return { ...tab, myCode, release: () => gate.abort() };
}

test('a run that ends behind another problem moves nothing, and its verdict waits', async () => {
  const { myCode, inputs, screen, release } = await checking();
  myCode.code.value.type('face-cleared');
  const running = myCode.checkCode();
  inputs.openProblem(STACKING);
  const text = screen.text.value;
  myCode.code.value.type('n = 1');
  release();
  await running;
  expect([screen.problem.value, screen.text.value]).toEqual([STACKING, text]);
  expect([myCode.code.value.text.value, myCode.result.value]).toEqual(['n = 1', undefined]);

  inputs.openProblem(COPYING);
  expect(myCode.result.value.finding.mistakes).toEqual(['face-cleared']);
  myCode.showCase(myCode.result.value);
  expect(screen.text.value).toBe(myCode.result.value.finding.case.input);
});

test.each([
  ['an input', ({ inputs }) => inputs.type(ROLLS.replace('4 9', '5 9'))],
  ['an output', ({ myCode }) => myCode.paste('7')],
  ['another view', ({ navigation }) => navigation.changeView('solve')],
])('%s that came during a run is left as it is', async (_name, act) => {
  const page = await checking();
  const { myCode, screen } = page;
  myCode.code.value.type('face-cleared');
  const running = myCode.checkCode();
  act(page);
  const before = [screen.text.value, screen.output.value];
  page.release();
  await running;
  expect([screen.text.value, screen.output.value]).toEqual(before);
  expect(myCode.result.value.finding.verdict).toBe('wrong');
});

test('a change to the code lets its run finish, and leaves the finding in sight as old', async () => {
  const { myCode, screen, release } = await checking();
  myCode.code.value.type('face-cleared');
  const running = myCode.checkCode();
  myCode.code.value.type('cell-not-cleared');
  expect(myCode.check.value.status).toBe('running');
  release();
  await running;
  expect(myCode.result.value.finding.mistakes).toEqual(['face-cleared']);
  expect([myCode.isOld.value, screen.text.value]).toEqual([true, ROLLS]);

  await myCode.checkCode();
  expect(myCode.output.value).toBe(myCode.result.value.finding.case.output);
  myCode.code.value.type('face-cleared!');
  expect([myCode.isOld.value, myCode.staged.value.finding.verdict, myCode.output.value]).toEqual([true, 'wrong', '']);
});

test.each([
  ['a link', () => undefined, ROLLS],
  ['a draft', ({ inputs }) => inputs.type(ROLLS.replace('4 9', '5 9')), ROLLS.replace('4 9', '5 9')],
])('a failing case stays in My code, and leaves %s to the other views', async (_name, begin, own) => {
  const page = await checking();
  const { myCode, screen, navigation, tracks, player } = page;
  begin(page);
  player.goTo(3);
  myCode.code.value.type('face-cleared');
  page.release();
  await myCode.checkCode();
  const failing = myCode.result.value.finding.case.input;
  expect((await openTab(undefined, await page.address())).screen.text.value).toBe(failing);

  navigation.changeView('solve');
  expect([screen.text.value, tracks.step.value]).toEqual([own, 3]);
  expect((await openTab(undefined, await page.address())).screen.text.value).toBe(own);
  navigation.changeView('check');
  expect(myCode.staged.value.text).toBe(failing);
  expect((await page.reload()).screen.text.value).toBe(own);
});

test('a check at a lesson’s stop leaves the lesson open', async () => {
  const { myCode, navigation, screen, release } = await checking();
  await navigation.open('#lesson=14499&stop=99');
  myCode.code.value.type('face-cleared');
  release();
  await myCode.checkCode();
  expect([screen.text.value, navigation.isAtStop.value]).toEqual([myCode.result.value.finding.case.input, true]);
});

test('a guess from one output goes once the test set has ruled it out', async () => {
  const { myCode, release } = await checking(TOWER);
  myCode.paste('36');
  expect(myCode.pasted.value.guesses).toContain('pairs-reversed');
  myCode.code.value.type('no mistake');
  release();
  await myCode.checkCode();
  expect([myCode.result.value.finding.verdict, myCode.pasted.value.guesses]).toEqual(['passed', []]);
  expect(myCode.output.value).toBe('36');
});

test.each([ROLLS, WALK])('a map that is not square is among the first traps after a right output', async (input) => {
  const { myCode, inputs, screen } = await checking(input);
  const sizes = [1, 2, 3].map(() => {
    inputs.replace({ text: myCode.nextTrap.value.text });
    return screen.text.value.split(' ', 2);
  });
  expect(sizes.some(([rows, columns]) => rows !== columns)).toBe(true);
});

test('the console of Java’s self-checking file is not judged as an output', async () => {
  const { myCode } = await checking();
  myCode.paste('Wrong answer\ndice-result:1:AAAA:dice-end');
  expect([myCode.pasted.value, myCode.isJavaResultMisplaced.value]).toEqual([undefined, true]);
});

test('a Java result that never came does not make the next verdict old', async () => {
  const { myCode, release } = await checking();
  myCode.code.value.type('public class Main {}');
  await myCode.checkCode();
  expect(myCode.javaFile.isAwaited.value).toBe(true);
  myCode.code.value.type('face-cleared');
  release();
  await myCode.checkCode();
  expect([myCode.javaFile.isAwaited.value, myCode.isOld.value]).toEqual([false, false]);
});
