// Loads Python into a worker and runs one program on one input, within a time limit.
import type { Reply, Request } from './messages';
// Inlined, the worker inherits the page's content security policy, which keeps it to this host.
import PythonWorker from './worker?worker&inline';

export const TIME_LIMIT_SECONDS = 5;
/** The service worker serves Python from the cache of this name. */
const CACHE = 'python';

export type Result = Exclude<Reply, { kind: 'ready' }> | { kind: 'timeout' };

const folder = () => new URL(PYTHON_FOLDER, location.href).href;

let worker: Worker | undefined;

function discardWorker(): void {
  worker?.terminate();
  worker = undefined;
}

/** Only ending the worker stops every endless loop. */
function ask(request: Request, stop: AbortSignal, limitMs?: number): Promise<Reply | { kind: 'timeout' }> {
  stop.throwIfAborted();
  const asked = worker ?? new PythonWorker();
  worker = asked;
  return new Promise((resolve, reject) => {
    const settle = (usable: boolean, finish: () => void) => {
      clearTimeout(timer);
      stop.removeEventListener('abort', abort);
      if (!usable) discardWorker();
      finish();
    };
    const abort = () => settle(false, () => reject(stop.reason));
    const timer = limitMs && setTimeout(() => settle(false, () => resolve({ kind: 'timeout' })), limitMs);
    stop.addEventListener('abort', abort);
    asked.onmessage = ({ data }: MessageEvent<Reply>) =>
      settle(data.kind !== 'fatal' && data.kind !== 'flooded', () => resolve(data));
    asked.onerror = (event) => settle(false, () => reject(new Error(event.message)));
    asked.postMessage(request);
  });
}

/** Fetches Python's files ahead of the worker, to show progress and to keep them for offline use. */
async function download(stop: AbortSignal, onProgress: (fraction: number) => void): Promise<void> {
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  const total = PYTHON_FILES.reduce((sum, file) => sum + file.bytes, 0);
  let received = 0;
  const fetchFile = async ({ name }: { name: string }) => {
    const response = await fetch(folder() + name, { signal: stop });
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    const kept = cache?.put(response.url, response.clone()).catch(() => undefined);
    const count = (chunk: Uint8Array) => {
      received += chunk.length;
      onProgress(received / total);
    };
    await Promise.all([kept, response.body?.pipeTo(new WritableStream({ write: count }))]);
  };
  await Promise.all(PYTHON_FILES.map(fetchFile));
}

export async function loadPython(stop: AbortSignal, onProgress: (fraction: number) => void): Promise<void> {
  if (worker) return;
  await download(stop, onProgress);
  const reply = await ask({ kind: 'load', folder: folder() }, stop);
  if (reply.kind !== 'ready') throw new Error(JSON.stringify(reply));
}

export async function runPython(
  code: string,
  input: string,
  stop: AbortSignal,
  limitMs = TIME_LIMIT_SECONDS * 1000,
): Promise<Result> {
  await loadPython(stop, () => undefined);
  return (await ask({ kind: 'run', code, input }, stop, limitMs)) as Result;
}

export const isLoaded = () => !!worker;
