// C and C++, with the learner's own compiler.
import { mkdirSync, readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import {
  CPP_OPTIONS,
  REPORT_FILE,
  REQUEST_VARIABLE,
  SUPPORT_FILES,
  SUPPORT_OPTIONS,
  TRACER_HEADER,
  TRACER_SOURCE,
} from '../../cpp/files';
import { CppProgram } from '../../cpp/program';
import type { Compiled, Executable, Toolchain } from '../../cpp/toolchain';
import { cppWorkshop } from '../../fix/cpp';
import { withTimeLimit } from '../../judge/time-limit';
import { CannotRun } from '../cannot-run';
import { IS_WINDOWS, runProcess } from '../process';
import { CASE_FILE } from '../workspace';
import { COMPILE_SECONDS, findProgram, type Language, requireTool, type Submission } from './language';
import serve from './serve.c?raw';

const DIALECTS = {
  cpp: { compilers: ['g++', 'clang++'], standard: CPP_OPTIONS },
  c: { compilers: ['gcc', 'clang'], standard: ['-std=gnu11'] },
};
type Dialect = keyof typeof DIALECTS;

const SERVER_FILE = 'serve.c';
/** As judges do, less the pass in which GCC 12 crashes on some solutions. */
const OPTIMISING = ['-O2', '-fno-tree-vectorize'];
/** Windows gives a program 1 MB of stack, far less than a judge, and looks for MinGW's libraries on PATH. */
const LINKING = IS_WINDOWS ? ['-lm', '-static', '-Wl,--stack,268435456'] : ['-lm'];
/** First, since macOS runs constructors in the order of their files. */
const SERVING = IS_WINDOWS ? [] : [SERVER_FILE];
/** Unoptimised, GCC 15 aborts on any index outside a vector, where a judge's compile does not. */
const NO_ASSERTIONS = '-D_GLIBCXX_NO_ASSERTIONS';

/** MinGW goes by these, and its assembler and linker cannot read a path with a Korean user name in it. */
const TEMPORARY_HERE = { TMP: '.', TEMP: '.' };

/** `withTracer` are the options that bring in the tracer's code. */
export function nativeToolchain(
  dialect: Dialect,
  { path, workspace }: Submission,
  withTracer = [TRACER_SOURCE],
): Toolchain {
  const own = requireTool(dialect, DIALECTS[dialect].compilers);
  // Where there is a C compiler alone, the copy fails to link, and the program goes untraced.
  const forCpp = DIALECTS.cpp.compilers.map(findProgram).find(Boolean) ?? own;
  const options = ['-w', NO_ASSERTIONS, ...SUPPORT_OPTIONS, '-iquote', dirname(resolve(path))];
  for (const [name, text] of Object.entries({ ...SUPPORT_FILES, [SERVER_FILE]: serve })) {
    mkdirSync(dirname(workspace.path(name)), { recursive: true });
    workspace.write(name, text);
  }

  function runCompiler(command: string[], file: string, source: string, stop: AbortSignal) {
    workspace.write(file, source);
    const launch = workspace.launch(...command);
    // Its messages are read for names that clash.
    const inEnglish = { ...launch, env: { ...launch.env, LC_ALL: 'C', ...TEMPORARY_HERE } };
    return withTimeLimit(COMPILE_SECONDS, stop, (interrupt) => runProcess(inEnglish, interrupt));
  }

  function run(file: string, input: string, interrupt: AbortSignal, request?: string) {
    const launch = workspace.launch(file);
    const env = { ...launch.env, ...(request && { [REQUEST_VARIABLE]: request }) };
    // Windows cannot fork.
    if (IS_WINDOWS) return workspace.runCase({ ...launch, env }, input, interrupt);
    workspace.write(CASE_FILE, input);
    return workspace.server(file).run(request ?? '', interrupt);
  }

  const executable =
    (built: string): Executable =>
    async (input, interrupt, request) => {
      if (request !== undefined) workspace.write(REPORT_FILE, '');
      const execution = await run(workspace.path(built), input, interrupt, request);
      if (request === undefined) return execution;
      return { ...execution, trace: readFileSync(workspace.path(REPORT_FILE), 'utf8') || undefined };
    };

  let builds = 0;
  async function build(
    [compiler = '', ...command]: string[],
    file: string,
    source: string,
    stop: AbortSignal,
  ): Promise<Compiled> {
    const built = `${file}-${++builds}.exe`;
    const { ending, output, stderr } = await runCompiler(
      [compiler, ...SERVING, ...command, ...options, file, '-o', built, ...LINKING],
      file,
      source,
      stop,
    );
    if (ending === 'finished') return { executable: executable(built) };
    return { messages: (stderr + output).replaceAll(file, () => basename(path)) };
  }

  // The search for a fix reads every error, and clang, which macOS calls g++, stops at 20.
  const allErrors = /clang/.test(forCpp) || process.platform === 'darwin' ? ['-ferror-limit=0'] : [];
  const tracing = ['-fpermissive', ...allErrors, '-DDICE_USUAL_HEADERS', ...withTracer, '-include', TRACER_HEADER];
  return {
    compile: (source, stop) =>
      build([own, ...DIALECTS[dialect].standard, ...OPTIMISING], `solution.${dialect}`, source, stop),
    compileTraced: (source, stop) => build([forCpp, ...CPP_OPTIONS, ...tracing], 'traced.cpp', source, stop),
    preprocess: async (source, stop) =>
      (await runCompiler([forCpp, ...CPP_OPTIONS, ...options, '-E', 'macros.cpp'], 'macros.cpp', source, stop)).output,
  };
}

/** The copy is compiled beside the program, so that a second core hides its time. */
export async function compiled(source: string, toolchain: Toolchain, stop: AbortSignal): Promise<CppProgram> {
  const program = new CppProgram(source, toolchain);
  const [messages] = await Promise.all([program.compile(stop), program.prepareTracer(stop)]);
  if (messages !== undefined) throw new CannotRun((words) => words.compileError, messages);
  return program;
}

const language =
  (dialect: Dialect): Language =>
  async (submission) => {
    const toolchain = nativeToolchain(dialect, submission);
    const program = await compiled(submission.source, toolchain, submission.stop);
    return Object.assign(program, { workshop: () => cppWorkshop(toolchain) });
  };

export const cpp = language('cpp');
export const c = language('c');
