import { dirname, resolve } from 'node:path';
import { pythonWorkshop } from '../../fix/python';
import type { Program } from '../../judge/program';
import { MODULES } from '../../python/modules';
import { CannotRun } from '../cannot-run';
import { IS_WINDOWS, runProcess } from '../process';
import type { Language, Submission } from './language';
import native from './native.py?raw';

const NAMES = IS_WINDOWS ? ['py', 'python', 'python3'] : ['python3', 'python'];
const ASK_FOR_PATH = 'import json, sys; assert sys.version_info >= (3, 9); print(json.dumps(sys.executable))';

/** Asks each in turn, since Windows has a `python` that only opens its store, and version managers have slow ones. */
async function findPython({ stop }: Submission): Promise<string> {
  for (const name of NAMES) {
    const { ending, output } = await runProcess({ command: [name, '-c', ASK_FOR_PATH], cwd: '.' }, stop);
    if (ending === 'finished') return JSON.parse(output);
  }
  throw new CannotRun((words) => words.missingTool.python);
}

export const python: Language = async (submission) => {
  const { path, workspace } = submission;
  const command = [await findPython(submission), '-B', '-X', 'utf8', 'native.py', dirname(resolve(path))];
  workspace.add({ ...MODULES, 'native.py': native });
  const programOf = (source: string): Program => ({
    isTraceable: true,
    execute: (input, interrupt, request = '') =>
      workspace.server(...command).run(JSON.stringify([source, input, request]), interrupt),
  });
  return { ...programOf(submission.source), workshop: () => pythonWorkshop(programOf) };
};
