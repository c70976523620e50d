// Holds Python's record against the interpreter's own account of the lines that ran. PYTHON_PROGRAMS may name a folder
// of further programs, in a subfolder for each problem.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { execa } from 'execa';
import { afterAll, expect, test } from 'vitest';
import { type Problem, randomInput } from '../../../common/engine';
import { loadJudge, recordRequest } from '../../../common/judge';
import { python } from '../../command/languages/python';
import { Workspace } from '../../command/workspace';
import { steppingOf } from '../../judge/record';

const folder = process.env.PYTHON_PROGRAMS ?? 'checker/tests/locator/programs';
const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.py'));
const stop = new AbortController().signal;
const workspace = new Workspace();
afterAll(() => workspace.remove());

/** Python reports a line once where it holds several statements, and again where a statement spans several. */
const withoutRepeats = (lines: number[]) => lines.filter((line, index) => line !== lines[index - 1]);

test.each(names)('the record of %s has the lines that sys.settrace sees', async (name) => {
  const path = join(folder, name);
  const problem = /^[a-z\d]+/.exec(name)?.[0] as Problem;
  const side = problem === '2116' ? 0 : 3;
  const input = randomInput({ problem, size: { rows: side, columns: side, steps: 6 }, seed: 1 }) ?? '';
  const source = readFileSync(path, 'utf8');
  await loadJudge();
  const program = await python({ path: basename(path), source, workspace, stop });
  const { trace } = await program.execute(input, stop, recordRequest(input));
  const recording = steppingOf(trace, input, { states: [], matches: [] })?.recording;
  const lines = withoutRepeats(
    Array.from({ length: recording?.length ?? 0 }, (_, at) => recording?.stop(at).line ?? 0),
  );

  const { stdout } = await execa('python3', ['-B', 'checker/tests/tracers/settrace.py', path], { input });
  const seen = withoutRepeats(JSON.parse(stdout));
  expect(lines.length).toBeGreaterThan(10);
  expect(lines).toEqual(recording?.isCut ? seen.slice(0, lines.length) : seen);
});
