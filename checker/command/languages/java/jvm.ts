// One JVM, running Server.java, that compiles and runs for the whole check. It is started again if a run spoils it.
import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { HELPER_PACKAGE, HELPERS } from '../../../java/helpers';
import type { Execution } from '../../../judge/program';
import { CannotRun } from '../../cannot-run';
import { IS_WINDOWS } from '../../process';
import { findProgram, requireTool, type Submission } from '../language';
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
const CLASS_PATH = ['-cp', '.'];

/** Takes a request that Server.java lists. */
export type Jvm = (request: string[], interrupt: AbortSignal) => Promise<Execution>;

export const brokenJdk = (detail: string) => new CannotRun((words) => words.brokenJdk, detail);

/** Our own code is compiled first and alone, so that a JDK which does not work is never blamed on the program. */
export async function startJvm({ workspace, stop }: Submission): Promise<Jvm> {
  const { JAVA_HOME } = process.env;
  const javac = requireTool('java', ['javac'], JAVA_HOME && join(JAVA_HOME, 'bin', IS_WINDOWS ? 'javac.exe' : 'javac'));
  const files = { ...HELPERS, 'Server.java': Server };
  workspace.add(files);
  const options = [...JVM_OPTIONS.map((option) => `-J${option}`), '-proc:none', ...CLASS_PATH, '-d', '.'];
  const { ending, output, stderr } = await workspace.compile([javac, ...options, ...Object.keys(files)], stop);
  if (ending !== 'finished') throw brokenJdk(stderr + output);
  // An older `java` that comes first on PATH could not load what this `javac` writes.
  const java = findProgram(join(dirname(realpathSync(javac)), 'java')) ?? requireTool('java', ['java']);

  return async (request, interrupt) => {
    const server = workspace.server(java, ...JVM_OPTIONS, HEAP, ...CLASS_PATH, `${HELPER_PACKAGE}.Server`);
    const reply: Execution & { isStuck?: boolean } = await server.run(request.join('\t'), interrupt);
    const { isStuck, ...execution } = reply;
    if (isStuck) await server.end();
    return execution;
  };
}
