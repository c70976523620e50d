// C++ programs for the judge, compiled by clang in one worker and run in another.
import { CppProgram } from '../../../checker/cpp/program';
import type { Compiled, Toolchain } from '../../../checker/cpp/toolchain';
import { cppWorkshop } from '../../../checker/fix/cpp';
import type { Fixable } from '../../../checker/fix/workshop';
import type { Execution } from '../../../checker/judge/program';
import { withTimeLimit } from '../../../checker/judge/time-limit';
import type { ClangMethods } from './clang-worker';
import ClangWorker from './clang-worker?worker&inline';
import { SOURCE_FILE } from './protocol';
import { Remote, runCase } from './remote';
import { Runtime, RuntimeUnavailable } from './runtime';
import type { WasiMethods } from './wasi-worker';
import WasiWorker from './wasi-worker?worker&inline';

const COMPILE_SECONDS = 60;
/** What a judge's compiler has, and this one has not. */
const BEYOND_CLANG = {
  exceptions: /error: cannot use '\w+' with exceptions disabled/,
  library: /error: '(?:bits|ext)\/.*' file not found|error: .*not supported|undefined symbol: system/,
};

/** What every case comes to when clang has refused the program. */
function refusal(messages: string): Execution {
  const printed = { output: '', stderr: messages };
  const [limit] = Object.entries(BEYOND_CLANG).find(([, pattern]) => pattern.test(messages)) ?? [];
  if (limit) return { ending: 'beyondHost', error: { name: limit, message: '' }, ...printed };
  // An error in a header is followed by a note of the program's line that led there.
  const line = new RegExp(`^${SOURCE_FILE}:(\\d+):\\d+: `, 'm').exec(messages)?.[1];
  const message = /error: (?:\S+\.o\)?: |\S+\.a\(\S+\): )?(.*)/.exec(messages)?.[1] ?? '';
  return { ending: 'unrunnable', error: { name: 'error', message, line: line ? Number(line) : undefined }, ...printed };
}

/** Rejects on `stop`, and lets `work` go on. */
function unlessStopped<T>(work: Promise<T>, stop: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const leave = () => reject(stop.reason);
    stop.addEventListener('abort', leave);
    work.then(resolve, reject).finally(() => stop.removeEventListener('abort', leave));
  });
}

class Cpp extends Runtime<ClangMethods> implements Toolchain {
  private runner: Remote<WasiMethods> | undefined;
  private latestJob: Promise<unknown> = Promise.resolve();

  /** Stop leaves clang to finish, which takes less time than to start it again. */
  private job<Name extends 'compile' | 'compileTraced' | 'preprocess'>(name: Name, source: string, stop: AbortSignal) {
    stop.throwIfAborted();
    const job = this.latestJob.then(async () => {
      const clang = await this.started(stop);
      const work = (limit: AbortSignal) => clang.call(name, source, limit);
      try {
        return await withTimeLimit(COMPILE_SECONDS, new AbortController().signal, work);
      } catch (cause) {
        throw new RuntimeUnavailable('clang gave way', { cause });
      }
    });
    this.latestJob = job.catch(() => undefined);
    return unlessStopped(job, stop);
  }

  private async build(name: 'compile' | 'compileTraced', source: string, stop: AbortSignal): Promise<Compiled> {
    const built = await this.job(name, source, stop);
    if (typeof built === 'string') return built;
    const module = await WebAssembly.compile(built);
    return async (input, interrupt, request) => {
      if (!this.runner || this.runner.isEnded) this.runner = new Remote(new WasiWorker());
      return runCase(this.runner, { module, input, request }, interrupt);
    };
  }

  compile = (source: string, stop: AbortSignal) => this.build('compile', source, stop);
  compileTraced = (source: string, stop: AbortSignal) => this.build('compileTraced', source, stop);
  preprocess = async (source: string, stop: AbortSignal) => this.job('preprocess', source, stop);

  program(source: string, onDownload: (fraction: number) => void): Fixable {
    const program = new CppProgram(source, this);
    let compiling: Promise<string | undefined> | undefined;
    return {
      get isTraceable() {
        return program.isTraceable;
      },
      prepare: async (stop) => {
        compiling ??= this.started(stop, onDownload).then(() => program.compile(stop));
        await compiling;
      },
      execute: async (input, interrupt, traceRequest) => {
        const messages = await compiling;
        return messages === undefined ? program.execute(input, interrupt, traceRequest) : refusal(messages);
      },
      workshop: () => cppWorkshop(this),
      prepareTracer: (stop) => program.prepareTracer(stop),
      strayIndexes: (input, stop) => program.strayIndexes(input, stop),
      examine: (input, execution, stop) => program.examine(input, execution, stop),
    };
  }
}

export const cpp = new Cpp('cpp', () => new ClangWorker());
