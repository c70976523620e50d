import { basename, dirname, resolve } from 'node:path';
import { IS_WINDOWS } from '../process';
import { CASE_FILE } from '../workspace';
import { compile, type Language, requireTool, withFileLines } from './language';
import { withCaseAsFile } from './source';

const DIALECTS = {
  cpp: { compilers: ['g++', 'clang++'], standard: '-std=gnu++17' },
  c: { compilers: ['gcc', 'clang'], standard: '-std=gnu11' },
};
/** As judges do, less the pass in which GCC 12 crashes on some solutions. */
const OPTIMISING = ['-O2', '-fno-tree-vectorize'];
/** Windows gives a program 1 MB of stack, far less than a judge, and looks for MinGW's libraries on PATH. */
const LINKING = IS_WINDOWS ? ['-static', '-Wl,--stack,268435456'] : [];

const dialect =
  (name: keyof typeof DIALECTS): Language =>
  async (submission) => {
    const { path, workspace } = submission;
    const { compilers, standard } = DIALECTS[name];
    const compiler = requireTool(name, compilers);
    const { source, fileLines } = withCaseAsFile(submission.source, CASE_FILE);
    const file = `solution.${name}`;
    const built = 'solution.exe';
    workspace.write(file, source);
    const options = [standard, ...OPTIMISING, '-w', '-DONLINE_JUDGE', '-iquote', dirname(resolve(path))];
    await compile(submission, [compiler, ...options, file, '-o', built, '-lm', ...LINKING], (message) =>
      message.replaceAll(file, () => basename(path)),
    );
    const launch = workspace.launch(workspace.path(built));
    return {
      execute: async (input, interrupt) =>
        withFileLines(await workspace.runCase(launch, input, interrupt), source, fileLines),
    };
  };

export const cpp = dialect('cpp');
export const c = dialect('c');
