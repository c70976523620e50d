// From a wrong program to the line that its record opens at, and to what its finding then says.
import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import type { Problem } from '../../../common/engine';
import { readFinding, writeFinding } from '../../../common/links/finding';
import { python } from '../../command/languages/python';
import { Workspace } from '../../command/workspace';
import { judge } from '../../judge/judge';
import { stepThrough, withConditions } from '../../judge/record';
import { answerOf, ending, judged, never, printing, said, stepsOf } from '../judge/scripted';

const workspace = new Workspace();
afterAll(() => workspace.remove());

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');
const RIGHT = read('../locator/programs/23288-list.py');

async function stepped(problem: Problem, source: string) {
  const program = await python({ path: 'main.py', source, workspace, stop: never });
  const bare = await judge(program, problem, { stop: never, source });
  const stepping = await stepThrough(program, bare, bare.case.input, never);
  const { recording } = stepping;
  const opening = source.split('\n')[recording.stop(recording.opening).line - 1];
  return { finding: withConditions(bare, stepping), opening };
}

test('a wrong value is told with the condition under which it was written, and a link holds only its values', async () => {
  const { finding, opening } = await stepped('23288', RIGHT.replace(/(dice\[\d\]) > /, '$1 >= '));
  expect(opening).toMatch(/d = .*\+ 1/);
  expect(said(finding)).toMatch(/wrote it\. Line \d+: `dice\[\d\] >= [^`]+` was `(\d) >= \1`, true\./);
  const link = writeFinding(finding, finding.case);
  expect(link).not.toMatch(/\] >= /);
  expect(said(readFinding(link, finding.case.input))).toMatch(/the condition was `(\d) >= \1`, true/);
});

test('a value that should have changed is told with the condition that kept its line from running', async () => {
  const { finding } = await stepped('14499', read('../wrong/14499-line-never-ran.py'));
  expect(said(finding)).toMatch(/was `[^`]+`, false\. So line \d+ did not run\./);
});

test('an endless loop opens at its head', async () => {
  expect((await stepped('23288', read('../wrong/23288-endless-loop.py'))).opening).toMatch(/^while/);
});

test('a recursion without end is told from one that only needs a higher limit', async () => {
  const endless = await stepped('23288', read('../wrong/23288-endless-recursion.py'));
  expect(said(endless.finding)).toMatch(/The calls went 1,000 deep.*makes only \d\./);
  expect(endless.opening).toContain('dfs(');

  const source = `def count(n): return n and count(n - 1) + 1\ncount(int(input()))`;
  const program = await python({ path: 'main.py', source, workspace, stop: never });
  const deep = await judge(program, '2116', { stop: never }, `2000\n${'1 2 3 4 5 6\n'.repeat(2000)}`);
  expect(said(deep)).toMatch(/limit here is 1,000 nested calls.*makes 2,000/);
});

const sizeOf = (input: string) => input.split(' ', 2).map(Number);

test.each([
  ['2116', (input: string) => stepsOf(input) === 1, 'only with a single die'],
  ['23288', (input: string) => sizeOf(input)[1] > sizeOf(input)[0], 'only on maps with more columns than rows'],
  ['23288', (input: string) => input.length % 3 === 0, undefined],
  ['23288', () => true, undefined],
])('a crash in %s says what is special about its cases, if anything is', async (problem, crashes, special) => {
  const finding = await judged(problem, (input) => (crashes(input) ? ending('crashed') : printing(answerOf(input))));
  expect(/crashed like this (.*?)\./.exec(said(finding))?.[1]).toBe(special);
});
