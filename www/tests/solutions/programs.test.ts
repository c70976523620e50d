// The programs that Solve shows, compiled with warnings as errors and run against the engine's test set.
import { execa } from 'execa';
import { describe, expect, onTestFinished, test } from 'vitest';
import { java } from '../../../checker/command/languages/java';
import { Workspace } from '../../../checker/command/workspace';
import { testSet } from '../../../common/engine';
import { EDITIONS, PYTHON } from './editions';

const stop = new AbortController().signal;

const byProcess = (cwd, command) => async (input) =>
  (await execa({ cwd, input, stripFinalNewline: false })`${command}`).stdout;

/** Each builds a source, and gives a function from an input to what it prints. */
const LANGUAGES = {
  python: async (source, { folder }) => byProcess(folder, [PYTHON, '-S', '-c', source]),

  async cpp(source, workspace) {
    workspace.add({ 'main.cpp': source });
    await execa({ cwd: workspace.folder })`g++ -std=c++17 -Wall -Wextra -Werror -D_GLIBCXX_ASSERTIONS main.cpp -o main`;
    return byProcess(workspace.folder, workspace.path('main'));
  },

  // One JVM serves all the cases.
  async java(source, workspace) {
    workspace.add({ 'Main.java': source });
    await execa({ cwd: workspace.folder })`javac -J-XX:TieredStopAtLevel=1 -Xlint:all -Werror -d linted Main.java`;
    const program = await java({ path: 'Main.java', source, workspace, stop });
    return async (input) => (await program.execute(input, stop)).output;
  },
};

describe.each(EDITIONS)('$edition', ({ edition, programs }) => {
  test.each(Object.keys(LANGUAGES))('the %s solution passes the test set', async (language) => {
    const workspace = new Workspace();
    onTestFinished(() => workspace.remove());
    const run = await LANGUAGES[language](programs[language].text, workspace);
    const cases = testSet(edition);
    expect(cases.length).toBeGreaterThan(20);
    for (const { name, input, output } of cases) expect((await run(input)).replaceAll('\r\n', '\n'), name).toBe(output);
  });
});
