import { basename, extname } from 'node:path';
import { CASE_FILE } from '../../cpp/toolchain';
import type { ProgramError } from '../../judge/program';
import { CannotRun } from '../cannot-run';
import type { Language } from './language';

/** Solutions read /dev/stdin, which Windows lacks, or a text file when they are not on the judge. */
const READ_THE_CASE = `
const fs = require('node:fs');
const read = fs.readFileSync;
fs.readFileSync = (path, options) => read(/dev.stdin$|\\.(txt|in)$/.test(path) ? '${CASE_FILE}' : path, options);
require('node:module').syncBuiltinESMExports();
`;

function exceptionIn(stderr: string, file: string): ProgramError | undefined {
  const [, name, message = ''] = /^(\w*Error)(?: \[\w+\])?: (.*)/m.exec(stderr) ?? [];
  const place = stderr.split(`${file}:`)[1];
  return name ? { name, message, line: place ? Number.parseInt(place, 10) : undefined } : undefined;
}

export const javascript: Language = async ({ path, source, workspace, stop }) => {
  const file = `solution${extname(path).toLowerCase()}`;
  const inOwnTerms = (message: string) => message.replaceAll(workspace.path(file), () => basename(path));
  workspace.add({ [file]: source, 'package.json': '{}', 'read-the-case.cjs': READ_THE_CASE });
  const checked = await workspace.compile([process.execPath, '--check', file], stop);
  if (checked.ending !== 'finished') throw new CannotRun((words) => words.compileError, inOwnTerms(checked.stderr));
  const launch = workspace.launch([process.execPath, '--no-warnings', '--require', './read-the-case.cjs', file]);
  return {
    async execute(input, interrupt) {
      const execution = await workspace.runCase(launch, input, interrupt);
      const thrown = execution.ending === 'crashed' ? exceptionIn(execution.stderr, file) : undefined;
      const stderr = inOwnTerms(execution.stderr);
      return { ...execution, stderr, error: thrown ?? execution.error, readInput: undefined };
    },
  };
};
