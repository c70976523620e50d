// C and C++, with the learner's own compiler.
import { readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { CPP_OPTIONS, SUPPORT_FILES, SUPPORT_OPTIONS, TRACER_HEADER, TRACER_SOURCE } from '../../cpp/files';
import { CppProgram } from '../../cpp/program';
import { CASE_FILE, REPORT_FILE, REQUEST_VARIABLE, type Toolchain } from '../../cpp/toolchain';
import { cppWorkshop } from '../../fix/cpp';
import { CannotRun } from '../cannot-run';
import { IS_WINDOWS } from '../process';
import { findProgram, type Language, requireTool, type Submission } from './language';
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
  workspace.add({ ...SUPPORT_FILES, [SERVER_FILE]: serve });

  function runCompiler(command: string[], file: string, source: string, stop: AbortSignal) {
    workspace.add({ [file]: source });
    // Its messages are read for names that clash, and so must be in English.
    return workspace.compile(command, stop, { LC_ALL: 'C', ...TEMPORARY_HERE });
  }

  function run(file: string, input: string, interrupt: AbortSignal, request?: string) {
    const env = request ? { [REQUEST_VARIABLE]: request } : {};
    // Windows cannot fork.
    if (IS_WINDOWS) return workspace.runCase(workspace.launch([file], env), input, interrupt);
    workspace.add({ [CASE_FILE]: input });
    return workspace.server(file).run(request ?? '', interrupt);
  }

  let builds = 0;
  async function build([compiler = '', ...flags]: string[], file: string, source: string, stop: AbortSignal) {
    const built = `${file}-${++builds}.exe`;
    const command = [compiler, ...SERVING, ...flags, ...options, file, '-o', built, ...LINKING];
    const { ending, output, stderr } = await runCompiler(command, file, source, stop);
    if (ending !== 'finished') return (stderr + output).replaceAll(file, () => basename(path));
    return async (input: string, interrupt: AbortSignal, request?: string) => {
      if (request === undefined) return run(workspace.path(built), input, interrupt);
      workspace.add({ [REPORT_FILE]: '' });
      const execution = await run(workspace.path(built), input, interrupt, request);
      return { ...execution, trace: readFileSync(workspace.path(REPORT_FILE), 'utf8') || undefined };
    };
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

async function compiled(dialect: Dialect, submission: Submission) {
  const { source, stop } = submission;
  const toolchain = nativeToolchain(dialect, submission);
  const program = new CppProgram(source, toolchain);
  // The copy is compiled beside the program, so that a second core hides its time.
  const [messages] = await Promise.all([program.compile(stop), program.prepareTracer(stop)]);
  if (messages !== undefined) throw new CannotRun((words) => words.compileError, messages);
  return Object.assign(program, { workshop: () => cppWorkshop(toolchain) });
}

export const cpp: Language = (submission) => compiled('cpp', submission);
export const c: Language = (submission) => compiled('c', submission);
