import harness from './harness.py?raw';
import type { PythonError, Reply, Request } from './messages';

/** The longest right output in a test set is 2 kB. */
const MOST_OUTPUT_BYTES = 1 << 20;

const reply = (message: Reply) => postMessage(message);

let runCase: (code: string, input: string) => string;
let chunks: Uint8Array<ArrayBuffer>[] = [];
let written = 0;

function write(bytes: Uint8Array): number {
  if (written <= MOST_OUTPUT_BYTES) {
    chunks.push(bytes.slice());
    written += bytes.length;
    if (written > MOST_OUTPUT_BYTES) reply({ kind: 'flooded' });
  }
  return bytes.length;
}

async function answer(request: Request): Promise<Reply> {
  if (request.kind === 'load') {
    const { loadPyodide }: typeof import('pyodide') = await import(/* @vite-ignore */ `${request.folder}pyodide.mjs`);
    const pyodide = await loadPyodide({ indexURL: request.folder, jsglobals: {} });
    pyodide.setStdout({ write });
    pyodide.setStderr({ write: (bytes: Uint8Array) => bytes.length });
    runCase = pyodide.runPython(`${harness}\nrun`, { globals: pyodide.toPy({}) });
    return { kind: 'ready' };
  }
  [chunks, written] = [[], 0];
  const error: PythonError | null = JSON.parse(runCase(request.code, request.input));
  return error ? { kind: 'raised', error } : { kind: 'finished', output: await new Blob(chunks).text() };
}

self.onmessage = ({ data }: MessageEvent<Request>) =>
  answer(data).then(reply, ({ name, message }: Error) =>
    reply({ kind: 'fatal', error: { name, message: String(message).slice(0, 300), line: null } }),
  );
