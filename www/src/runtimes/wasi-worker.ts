// Runs a compiled program on one case, in an instance of its own, so that nothing is left from the last.
// Apart from clang's worker, so that stopping an endless loop does not cost the compiler.
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from '@bjorn3/browser_wasi_shim';
import { CASE_FILE, REPORT_FILE, REQUEST_VARIABLE } from '../../../checker/cpp/toolchain';
import type { Execution } from '../../../checker/judge/program';
import { Console, serve } from './in-worker';
import { MOST_MEMORY_BYTES, STACK_OVERFLOW } from './protocol';

const PAGE_BYTES = 1 << 16;

const prints = new Console();

interface WasiCase {
  module: WebAssembly.Module;
  input: string;
  request: string | undefined;
}

type Exports = { memory: WebAssembly.Memory; _start(): void; report_crash?(): void };
type Ended = Pick<Execution, 'ending' | 'error'>;

const endedBy = (ending: Execution['ending'], name: string): Ended => ({ ending, error: { name, message: '' } });

/** Whether the device would not give what a judge does. A block may be half of all, as a growing vector's is. */
function isShortOfMemory(memory: WebAssembly.Memory): boolean {
  try {
    memory.grow(Math.max(0, MOST_MEMORY_BYTES - memory.buffer.byteLength) / PAGE_BYTES);
    return false;
  } catch {
    return true;
  }
}

/** A trap takes the name of the signal that would end the program on a judge. Each browser words it its own way. */
function endingOf(thrown: unknown, { memory }: Exports): Ended {
  const { message } = thrown as Error;
  if (STACK_OVERFLOW.test(message)) return endedBy('beyondHost', 'stack');
  if (!(thrown instanceof WebAssembly.RuntimeError)) throw thrown;
  if (/by zero/i.test(message)) return endedBy('crashed', 'SIGFPE');
  if (!/unreachable/i.test(message)) return endedBy('crashed', 'SIGSEGV');
  return isShortOfMemory(memory) ? endedBy('beyondHost', 'memory') : endedBy('crashed', 'SIGABRT');
}

function start(wasi: WASI, exports: Exports): Ended {
  try {
    const status = wasi.start({ exports });
    return status === 0 ? { ending: 'finished' } : endedBy('crashed', `exit ${status}`);
  } catch (thrown) {
    const ended = endingOf(thrown, exports);
    try {
      exports.report_crash?.();
    } catch {
      // The program has overwritten the tracer, so the crash goes without a line.
    }
    return ended;
  }
}

async function run({ module, input, request }: WasiCase): Promise<Execution> {
  prints.clear();
  const caseFile = new File(new TextEncoder().encode(input));
  const report = new File([]);
  const stdin = new OpenFile(caseFile);
  const folder = new Map([
    [CASE_FILE, caseFile],
    [REPORT_FILE, report],
  ]);
  const outputs = (['output', 'stderr'] as const).map(
    (name) => new ConsoleStdout((chunk) => prints.write(name, chunk)),
  );
  const variables = request === undefined ? [] : [`${REQUEST_VARIABLE}=${request}`];
  const wasi = new WASI(['main'], variables, [stdin, ...outputs, new PreopenDirectory('.', folder)], { debug: false });

  let instance: WebAssembly.Instance;
  try {
    instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: wasi.wasiImport });
  } catch {
    return { ...endedBy('beyondHost', 'memory'), ...prints.printed() };
  }
  const ended = start(wasi, instance.exports as unknown as Exports);
  const trace = request === undefined ? undefined : new TextDecoder().decode(report.data);
  return { ...ended, ...prints.printed(), readInput: stdin.file_pos > 0, trace };
}

export type WasiMethods = { run: typeof run };

serve({ run });
