import { expect, test } from 'vitest';
import { withRun } from '../../../checker/engine';
import type { Execution } from '../../../checker/judge/program';
import { createDebug } from '../../src/views/my-code/state';
import { COPYING, link, openTab, ROLLS, STACKING, TOWER } from './browser';

/** Here a program's text is the id of the mistake that it makes, and its runs wait until they are released. */
async function debugging(input = ROLLS) {
  const tab = await openTab(undefined, link(input, '&view=check'));
  const gate = new AbortController();
  const released = new Promise((resolve) => gate.signal.addEventListener('abort', resolve));
  const debug = createDebug(tab, async (source) => ({
    prepare: async () => void (await released),
    async execute(text): Promise<Execution> {
      const run = withRun(text, (right) => right.mistaken(source));
      const output = run?.answer() ?? withRun(text, (right) => right.answer());
      run?.free();
      return { ending: 'finished', output, stderr: '' };
    },
  }));
  await debug.ready;
  return { ...tab, debug, release: () => gate.abort() };
}

test('a run that ends behind another problem moves nothing, and its verdict waits', async () => {
  const { debug, inputs, screen, release } = await debugging();
  debug.code.value.type('slides');
  const running = debug.findFailingCase();
  inputs.openProblem(STACKING);
  const text = screen.text.value;
  debug.code.value.type('n = 1');
  release();
  await running;
  expect([screen.problem.value, screen.text.value]).toEqual([STACKING, text]);
  expect([debug.code.value.text.value, debug.trial.value]).toEqual(['n = 1', undefined]);

  inputs.openProblem(COPYING);
  expect(debug.trial.value.judgement.mistakes).toEqual(['slides']);
  debug.showCase(debug.trial.value);
  expect(screen.text.value).toBe(debug.trial.value.judgement.failure.input);
});

test.each([
  ['an input', ({ inputs }) => inputs.type(ROLLS.replace('4 9', '5 9'))],
  ['an output', ({ debug }) => debug.paste('7')],
  ['another view', ({ navigation }) => navigation.changeView('solve')],
])('%s that came during a run is left as it is', async (_name, act) => {
  const page = await debugging();
  const { debug, screen } = page;
  debug.code.value.type('slides');
  const running = debug.findFailingCase();
  act(page);
  const before = [screen.text.value, screen.output.value];
  page.release();
  await running;
  expect([screen.text.value, screen.output.value]).toEqual(before);
  expect(debug.trial.value.judgement.verdict).toBe('wrong');
});

test('a change to the code ends its run, and takes the verdict and its output away', async () => {
  const { debug, screen, release } = await debugging();
  debug.code.value.type('slides');
  const running = debug.findFailingCase();
  debug.code.value.type('face-cleared');
  release();
  await running;
  expect([debug.trial.value, screen.text.value]).toEqual([undefined, ROLLS]);

  await debug.findFailingCase();
  expect(debug.output.value).toBe(debug.trial.value.judgement.failure.execution.output);
  debug.code.value.type('face-cleared!');
  expect([debug.trial.value, debug.located.value, debug.output.value]).toEqual([undefined, undefined, '']);
});

test('a guess from one output goes once the test set has ruled it out', async () => {
  const { debug, release } = await debugging(TOWER);
  debug.paste('36');
  expect(debug.guesses.value).toContain('pairs-reversed');
  debug.code.value.type('no mistake');
  release();
  await debug.findFailingCase();
  expect([debug.trial.value.judgement.verdict, debug.guesses.value]).toEqual(['passed', []]);
  expect(debug.output.value).toBe('36');
});
