import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { execa } from 'execa';
import { type Execution, MOST_OUTPUT_BYTES, type Program } from '../../judge/program';
import cases from '../../python/cases.py?raw';
import program from '../../python/program.py?raw';
import recorder from '../../python/recorder.py?raw';
import tracer from '../../python/tracer.py?raw';
import { CannotRun } from '../cannot-run';
import { crashOf, IS_WINDOWS, killTree, runProcess } from '../process';
import type { Language, Submission } from './language';
import native from './native.py?raw';

const MODULES = { native, cases, program, recorder, tracer };
const NAMES = IS_WINDOWS ? ['py', 'python', 'python3'] : ['python3', 'python'];
const ASK_FOR_PATH = 'import json, sys; assert sys.version_info >= (3, 9); print(json.dumps(sys.executable))';
const END_MARK = '\x03case ended\x03';
const REPORT = 'report.json';

/** Asks each in turn, since Windows has a `python` that only opens its store, and version managers have slow ones. */
async function findPython({ stop }: Submission): Promise<string> {
  for (const name of NAMES) {
    const { ending, output } = await runProcess({ command: [name, '-c', ASK_FOR_PATH], cwd: '.' }, stop);
    if (ending === 'finished') return JSON.parse(output);
  }
  throw new CannotRun((words) => words.missingTool.python);
}

/** native.py. It serves until a run has to be stopped, or takes it down. */
class Server {
  hasEnded = false;
  private readonly child;
  private printed = { output: '', stderr: '' };
  private settle: ((how: Partial<Execution>) => void) | undefined;

  constructor(interpreter: string, { path, workspace }: Submission) {
    const { cwd, env = {} } = workspace.launch();
    const parameters = ['-B', '-X', 'utf8', 'native.py', REPORT, END_MARK, dirname(resolve(path))];
    this.child = execa(interpreter, parameters, { cwd, env, detached: !IS_WINDOWS, buffer: false, reject: false });
    const hear = (stream: 'output' | 'stderr') => (text: string) => {
      const { printed } = this;
      printed[stream] += text;
      if (printed[stream].length > MOST_OUTPUT_BYTES && stream === 'output') this.end({ ending: 'flooded' });
      else if (text.endsWith('\x03') && Object.values(printed).every((all) => all.endsWith(END_MARK)))
        this.settle?.(JSON.parse(readFileSync(workspace.path(REPORT), 'utf8')));
    };
    this.child.stdout.setEncoding('utf8').on('data', hear('output'));
    this.child.stderr.setEncoding('utf8').on('data', hear('stderr'));
    this.child.then(({ exitCode, signal }) => this.end({ error: crashOf(exitCode, signal) }));
  }

  async run(request: string[], interrupt: AbortSignal): Promise<Execution> {
    interrupt.throwIfAborted();
    const stop = () => this.end({ ending: 'interrupted' });
    interrupt.addEventListener('abort', stop);
    this.printed = { output: '', stderr: '' };
    const how = await new Promise<Partial<Execution>>((settle) => {
      this.settle = settle;
      this.child.stdin.write(`${JSON.stringify(request)}\n`);
    });
    interrupt.removeEventListener('abort', stop);
    const own = (text: string) => text.replace(END_MARK, '').slice(0, MOST_OUTPUT_BYTES);
    return { ending: 'crashed', output: own(this.printed.output), stderr: own(this.printed.stderr), ...how };
  }

  async end(how: Partial<Execution> = {}): Promise<void> {
    if (!this.hasEnded && this.child.pid) killTree(this.child.pid);
    this.hasEnded = true;
    this.settle?.(how);
    await this.child;
  }
}

export const python: Language = async (submission): Promise<Program> => {
  const { source, workspace } = submission;
  const interpreter = await findPython(submission);
  for (const [name, text] of Object.entries(MODULES)) workspace.write(`${name}.py`, text);
  let server: Server | undefined;
  return {
    isTraceable: true,
    execute(input, interrupt, traceRequest = '') {
      if (!server || server.hasEnded) server = new Server(interpreter, submission);
      return server.run([source, input, traceRequest], interrupt);
    },
    close: async () => server?.end(),
  };
};
