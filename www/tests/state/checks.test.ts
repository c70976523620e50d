import { expect, test, vi } from 'vitest';
import { createChecks, steppingOn } from '../../src/views/my-code/state/checks';
import { link, openTab, ROLLS } from './browser';

const recorder = vi.hoisted(() => ({ finish: undefined }));

vi.mock('../../src/views/my-code/state/fixing', () => ({ provedResult: async () => undefined }));
vi.mock('../../../checker/judge/record', async (original) => ({
  ...(await original()),
  isOfFailure: () => false,
  stepThrough: (_program, _finding, input) =>
    new Promise((resolve) => {
      recorder.finish = () => resolve({ input });
    }),
}));

test('a record that comes after the search for a fix has ended is kept', async () => {
  const execute = async () => ({ ending: 'finished', output: '99\n', stderr: '', readInput: true });
  const checks = createChecks(await openTab(undefined, link(ROLLS, '&view=check')), async () => ({ execute }));
  const result = await checks.start('python');
  checks.record(result, ROLLS);
  expect(result.fix).toBe('searching');
  checks.lookForFix(result, vi.fn(), vi.fn());
  await vi.waitFor(() => expect(checks.result.value.fix).toBe('none'));
  recorder.finish();
  await vi.waitFor(() => expect(steppingOn(checks.result.value, ROLLS)).toEqual({ input: ROLLS }));
});
