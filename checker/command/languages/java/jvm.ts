// One JVM, running Server.java, that compiles and runs for the whole check. It is started again if a run spoils it.
import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { execa } from 'execa';
import { HELPER_PACKAGE, HELPERS } from '../../../java/helpers';
import type { Execution } from '../../../judge/program';
import { CannotRun } from '../../cannot-run';
import { IS_WINDOWS } from '../../process';
import type { Workspace } from '../../workspace';
import { compile, findProgram, requireTool } from '../language';
import Server from './Server.java?raw';

/** For a quick start, no files in the system's temporary folder, and text that Node can read. */
const JVM_OPTIONS = [
  '-XX:TieredStopAtLevel=1',
  '-XX:+UseSerialGC',
  '-XX:-UsePerfData',
  '-Djava.io.tmpdir=.',
  ...['file', 'stdout', 'stderr', 'sun.stdout', 'sun.stderr'].map((stream) => `-D${stream}.encoding=UTF-8`),
];
/** No less than judges give. An endless search reaches it before the computer runs short. */
const HEAP = '-Xmx1g';
const REPLY = 'reply ';
/** How long a JVM gets to report a run that was stopped. */
const STOP_GRACE_MS = 2000;

interface Compilation {
  isCompiled: boolean;
  messages: string;
}

function startServer(java: string, workspace: Workspace) {
  const parameters = [...JVM_OPTIONS, HEAP, '-cp', '.', `${HELPER_PACKAGE}.Server`];
  const child = execa(java, parameters, {
    cwd: workspace.folder,
    detached: !IS_WINDOWS,
    reject: false,
    buffer: { stdout: false },
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const send = (...fields: string[]) => child.stdin.write(`${fields.join('\t')}\n`);
  return {
    send,
    /** Undefined if the JVM ends first. */
    async ask<T>(...fields: string[]): Promise<T | undefined> {
      send(...fields);
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        if (line.value.startsWith(REPLY)) return JSON.parse(line.value.slice(REPLY.length));
      }
      return undefined;
    },
    async end() {
      // `java` may be a launcher, whose JVM ends with its input.
      child.stdin.end();
      child.kill('SIGKILL');
      const { exitCode, stderr } = await child;
      return { exitCode, stderr };
    },
  };
}

export class Jvm {
  private server: ReturnType<typeof startServer> | undefined;

  private constructor(
    private readonly java: string,
    private readonly workspace: Workspace,
  ) {}

  /** Our own code is compiled first and alone, so that a JDK which does not work is never blamed on the program. */
  static async start(workspace: Workspace, stop: AbortSignal): Promise<Jvm> {
    const { JAVA_HOME } = process.env;
    const javac = requireTool(
      'java',
      ['javac'],
      JAVA_HOME && join(JAVA_HOME, 'bin', IS_WINDOWS ? 'javac.exe' : 'javac'),
    );
    const files = Object.entries({ ...HELPERS, Server }).map(([name, text]) => {
      workspace.write(`${name}.java`, text);
      return `${name}.java`;
    });
    const command = [
      javac,
      ...JVM_OPTIONS.map((option) => `-J${option}`),
      '-proc:none',
      '-cp',
      '.',
      '-d',
      '.',
      ...files,
    ];
    await compile({ path: '', source: '', workspace, stop }, command, (message) => message).catch((error) => {
      throw error instanceof CannotRun ? new CannotRun((words) => words.brokenJdk, error.detail) : error;
    });
    // An older `java` that comes first on PATH could not load what this `javac` writes.
    const java = findProgram(join(dirname(realpathSync(javac)), 'java')) ?? requireTool('java', ['java']);
    return new Jvm(java, workspace);
  }

  private running() {
    this.server ??= startServer(this.java, this.workspace);
    return this.server;
  }

  /** Compiles `folder/file` into `folder`. */
  async compile(folder: string, file: string): Promise<Compilation> {
    const compilation = await this.running().ask<Compilation>('compile', folder, file);
    if (compilation) return compilation;
    const ended = await this.close();
    throw new CannotRun((words) => words.brokenJdk, ended?.stderr);
  }

  async run(
    folder: string,
    mainClass: string,
    input: string,
    interrupt: AbortSignal,
    request = '',
  ): Promise<Execution> {
    interrupt.throwIfAborted();
    const server = this.running();
    let lastResort: NodeJS.Timeout | undefined;
    const stop = () => {
      server.send('stop');
      lastResort = setTimeout(server.end, STOP_GRACE_MS);
    };
    interrupt.addEventListener('abort', stop);
    const fields = [folder, mainClass, Buffer.from(input).toString('base64'), request.trim()];
    const reply = await server.ask<Execution & { isStuck: boolean }>('run', ...fields);
    interrupt.removeEventListener('abort', stop);
    clearTimeout(lastResort);

    if (reply) {
      const { isStuck, ...execution } = reply;
      if (isStuck) await this.close();
      return execution;
    }
    const { exitCode, stderr = '' } = (await this.close()) ?? {};
    if (interrupt.aborted) return { ending: 'interrupted', output: '', stderr: '' };
    return { ending: 'crashed', output: '', stderr, error: { name: `exit ${exitCode ?? 1}`, message: '' } };
  }

  close() {
    const { server } = this;
    this.server = undefined;
    return server?.end();
  }
}
