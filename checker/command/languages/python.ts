import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import program from '../../python/program.py?raw';
import tracer from '../../python/tracer.py?raw';
import { CannotRun } from '../cannot-run';
import { IS_WINDOWS, runProcess } from '../process';
import { CASE_FILE } from '../workspace';
import type { Language, Submission } from './language';
import native from './native.py?raw';

const MODULES = { native, program, tracer };
const NAMES = IS_WINDOWS ? ['py', 'python', 'python3'] : ['python3', 'python'];
const ASK_FOR_PATH = 'import json, sys; assert sys.version_info >= (3, 9); print(json.dumps(sys.executable))';
const TRACE_REQUEST = 'request.txt';
const REPORT = 'report.json';

/** Asks each in turn, since Windows has a `python` that only opens its store, and version managers have slow ones. */
async function findPython({ stop }: Submission): Promise<string> {
  for (const name of NAMES) {
    const { ending, output } = await runProcess({ command: [name, '-c', ASK_FOR_PATH], cwd: '.' }, stop);
    if (ending === 'finished') return JSON.parse(output);
  }
  throw new CannotRun((words) => words.missingTool.python);
}

export const python: Language = async (submission) => {
  const { path, source, workspace } = submission;
  const interpreter = await findPython(submission);
  for (const [name, text] of Object.entries(MODULES)) workspace.write(`${name}.py`, text);
  workspace.write('source.txt', source);
  const parameters = ['source.txt', CASE_FILE, TRACE_REQUEST, REPORT, dirname(resolve(path))];
  // Unbuffered, so that what was printed before an endless loop has left.
  const launch = workspace.launch(interpreter, '-B', '-u', '-X', 'utf8', 'native.py', ...parameters);
  return {
    isTraceable: true,
    async execute(input, interrupt, traceRequest = '') {
      workspace.write(TRACE_REQUEST, traceRequest);
      const report = workspace.path(REPORT);
      await workspace.remove(REPORT);
      const execution = await workspace.runCase(launch, input, interrupt);
      const hasReport = execution.ending === 'finished' && existsSync(report);
      return { ...execution, ...(hasReport ? JSON.parse(readFileSync(report, 'utf8')) : { readInput: undefined }) };
    },
  };
};
