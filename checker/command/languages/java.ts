import { realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { ProgramError } from '../../judge/program';
import { CannotRun } from '../cannot-run';
import { IS_WINDOWS } from '../process';
import { CASE_FILE } from '../workspace';
import { javaNames, withAsciiNames, withOwnNames } from './java-source';
import { compile, findProgram, type Language, requireTool, withFileLines } from './language';
import { withCaseAsFile } from './source';

/** For a quick start, no files in the system's temporary folder, and text that Node can read. */
const JVM_OPTIONS = [
  '-XX:TieredStopAtLevel=1',
  '-XX:+UseSerialGC',
  '-XX:-UsePerfData',
  ...['file', 'stdout', 'stderr', 'sun.stdout', 'sun.stderr'].map((stream) => `-D${stream}.encoding=UTF-8`),
];
/** As deep a stack as judges give. */
const STACK = '-Xss64m';

const executable = (name: string) => (IS_WINDOWS ? `${name}.exe` : name);

function exceptionIn(stderr: string, file: string): ProgramError | undefined {
  const thrown = /^Exception in thread ".*?" (?:[\w$]+\.)*([\w$]+)(?:: (.*))?/m.exec(stderr);
  if (!thrown) return undefined;
  const [, name = '', message = ''] = thrown;
  const frame = stderr.slice(thrown.index).split(`(${file}:`)[1];
  return { name, message: withOwnNames(message), line: frame ? Number.parseInt(frame, 10) : undefined };
}

export const java: Language = async (submission) => {
  const { path, workspace } = submission;
  const { JAVA_HOME } = process.env;
  const javac = requireTool('java', ['javac'], JAVA_HOME && join(JAVA_HOME, 'bin', executable('javac')));
  // An older `java` that comes first on PATH could not load what this `javac` writes.
  const runtime = findProgram(join(dirname(realpathSync(javac)), 'java')) ?? requireTool('java', ['java']);

  const { source, fileLines } = withCaseAsFile(withAsciiNames(submission.source), CASE_FILE);
  const { file, main } = javaNames(source);
  const inOwnTerms = (message: string) => withOwnNames(message.replaceAll(file, () => basename(path)));
  workspace.write(file, source);
  const options = [...JVM_OPTIONS.map((option) => `-J${option}`), '-encoding', 'UTF-8', '-nowarn', '-proc:none'];
  await compile(submission, [javac, ...options, '-cp', '.', '-d', '.', file], inOwnTerms);

  const launch = workspace.launch(runtime, ...JVM_OPTIONS, STACK, '-cp', '.', main);
  return {
    async execute(input, interrupt) {
      const execution = withFileLines(await workspace.runCase(launch, input, interrupt), source, fileLines);
      if (execution.ending !== 'crashed') return execution;
      const stderr = inOwnTerms(execution.stderr);
      const hasNoMain = stderr.includes('public static void main(String[] args)');
      if (hasNoMain) throw new CannotRun((words) => words.cannotStart, stderr);
      return { ...execution, stderr, error: exceptionIn(execution.stderr, file) ?? execution.error };
    },
  };
};
