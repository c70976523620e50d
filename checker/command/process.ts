// Runs one process with a file as its input, and ends it together with all that it started.
import { closeSync, fstatSync, openSync, readFileSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { execa, execaSync, type StdinOption } from 'execa';
import { type Execution, MOST_OUTPUT_BYTES, type ProgramError } from '../judge/program';

export const IS_WINDOWS = process.platform === 'win32';
/** How long a process that escaped the group may hold the pipes open. */
const PIPE_GRACE_MS = 1000;

/** Where the user's shell forces colours, Node would print its numbers in yellow. */
const NO_COLOURS = { FORCE_COLOR: undefined };

/** Windows has no signals. It ends a crashed program with one of these as its status. */
const WINDOWS_CRASHES = new Map([
  [0xc0000005, 'SIGSEGV'], // access violation
  [0xc00000fd, 'SIGSEGV'], // stack overflow
  [0xc000001d, 'SIGILL'],
  [0xc0000094, 'SIGFPE'],
  [0xc0000374, 'SIGABRT'], // damaged heap
  [0xc0000409, 'SIGABRT'],
]);

export interface Launch {
  command: string[];
  cwd: string;
  env?: Record<string, string>;
}

/** Detached, it leads a process group that can be ended as one. */
export function start({ command: [file = '', ...parameters], cwd, env }: Launch, stdin: StdinOption) {
  const options = { cwd, env: { ...NO_COLOURS, ...env }, detached: !IS_WINDOWS };
  return execa(file, parameters, { ...options, stdin, buffer: false, reject: false });
}

export function crashOf(exitCode: number | undefined, signal: string | undefined): ProgramError {
  return { name: signal ?? WINDOWS_CRASHES.get(exitCode ?? 0) ?? `exit ${exitCode}`, message: '' };
}

export function killTree(pid: number): void {
  if (IS_WINDOWS) {
    execaSync('taskkill', ['/pid', String(pid), '/t', '/f'], { reject: false });
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // The whole group has ended already.
  }
}

/** Keeps the start of a stream, and drains the rest. */
function collect(stream: Readable | null, onFull?: () => void): () => string {
  const chunks: Buffer[] = [];
  let length = 0;
  stream?.on('data', (chunk: Buffer) => {
    if (length > MOST_OUTPUT_BYTES) return;
    chunks.push(chunk);
    length += chunk.length;
    if (length > MOST_OUTPUT_BYTES) onFull?.();
  });
  return () => Buffer.concat(chunks).toString();
}

/** The child shares the descriptor's position. */
function closeAndTellIfRead(descriptor: number): boolean {
  const wasRead = readFileSync(descriptor).length < fstatSync(descriptor).size;
  closeSync(descriptor);
  return wasRead;
}

export async function runProcess(launch: Launch, interrupt: AbortSignal, inputPath?: string): Promise<Execution> {
  interrupt.throwIfAborted();
  // A real file, since /dev/stdin cannot be opened on the sockets that Node makes pipes of.
  const descriptor = inputPath === undefined ? undefined : openSync(inputPath, 'r');
  const child = start(launch, (descriptor ?? 'ignore') as StdinOption);

  let cutShort: 'interrupted' | 'flooded' | undefined;
  const kill = () => child.pid && killTree(child.pid);
  const endAs = (ending: typeof cutShort) => () => {
    cutShort ??= ending;
    kill();
  };
  const onInterrupt = endAs('interrupted');
  const output = collect(child.stdout, endAs('flooded'));
  const stderr = collect(child.stderr);
  interrupt.addEventListener('abort', onInterrupt);
  child.once('exit', () => {
    interrupt.removeEventListener('abort', onInterrupt);
    // On Windows, an ended process's number no longer leads to its children.
    if (!IS_WINDOWS) kill();
    setTimeout(() => {
      child.stdout?.destroy();
      child.stderr?.destroy();
    }, PIPE_GRACE_MS).unref();
  });

  const { exitCode, signal, code } = await child;
  const readInput = descriptor === undefined ? undefined : closeAndTellIfRead(descriptor);
  const printed = { output: output(), stderr: stderr(), readInput };
  if (cutShort) return { ending: cutShort, ...printed };
  if (exitCode === 0) return { ending: 'finished', ...printed };
  const neverStarted = child.pid === undefined;
  if (neverStarted)
    return { ending: 'unrunnable', error: { name: code ?? '', message: launch.command[0] ?? '' }, ...printed };
  return { ending: 'crashed', error: crashOf(exitCode, signal), ...printed };
}
