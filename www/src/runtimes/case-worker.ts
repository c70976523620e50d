import { type Execution, MOST_OUTPUT_BYTES } from '../../../checker/judge/program';
import program from '../../../checker/python/program.py?raw';
import tracer from '../../../checker/python/tracer.py?raw';
import browser from './browser.py?raw';
import type { PythonFiles } from './download';
import type { Printed, Reply, Request, RunRequest } from './protocol';

const MODULES = { browser, program, tracer };
const MODULE_FOLDER = '/playground';
/** So many writes of each run are reported at once. */
const EARLY_WRITES = 50;
const EARLY_BYTES = 10_000;

const reply = (message: Reply) => postMessage(message);

class Stream {
  private readonly bytes = new Uint8Array(MOST_OUTPUT_BYTES);
  length = 0;

  /** False once it is full. */
  append(chunk: Uint8Array): boolean {
    const fitting = chunk.subarray(0, this.bytes.length - this.length);
    this.bytes.set(fitting, this.length);
    this.length += fitting.length;
    return fitting.length === chunk.length;
  }

  text = () => new TextDecoder().decode(this.bytes.subarray(0, this.length));
}

const output = new Stream();
const stderr = new Stream();
const printed = (): Printed => ({ output: output.text(), stderr: stderr.text() });
let writes = 0;
let isFlooded = false;

function write(stream: Stream, chunk: Uint8Array): number {
  const fits = stream.append(chunk);
  if (!fits && stream === output && !isFlooded) {
    isFlooded = true;
    reply({ kind: 'ended', execution: { ending: 'flooded', ...printed() } });
  }
  writes += 1;
  if (writes <= EARLY_WRITES && stream.length <= EARLY_BYTES) reply({ kind: 'printed', printed: printed() });
  return chunk.length;
}

/** Starts Pyodide from the verified files alone, so that nothing is fetched a second time. */
async function load(files: PythonFiles): Promise<(source: string, input: string, traceRequest: string) => string> {
  const importFile = (name: string) =>
    import(/* @vite-ignore */ URL.createObjectURL(new Blob([files[name] ?? ''], { type: 'text/javascript' })));
  self.fetch = async (address) =>
    new Response(files[String(address).replace(/.*\//, '')], { headers: { 'Content-Type': 'application/wasm' } });
  const { loadPyodide }: typeof import('pyodide') = await importFile('pyodide.mjs');
  const createPyodideModule = (await importFile('pyodide.asm.mjs')).default;
  const pyodide = await loadPyodide({ indexURL: `${location.origin}/`, createPyodideModule, jsglobals: {} });
  pyodide.setStdout({ write: (chunk: Uint8Array) => write(output, chunk) });
  pyodide.setStderr({ write: (chunk: Uint8Array) => write(stderr, chunk) });
  pyodide.FS.mkdir(MODULE_FOLDER);
  for (const [name, text] of Object.entries(MODULES)) pyodide.FS.writeFile(`${MODULE_FOLDER}/${name}.py`, text);
  return pyodide.runPython(`import sys; sys.path.append("${MODULE_FOLDER}"); import browser; browser.run_case`);
}

let runCase: Awaited<ReturnType<typeof load>>;

function run({ source, input, traceRequest }: RunRequest): Execution {
  output.length = 0;
  stderr.length = 0;
  writes = 0;
  try {
    return { ...JSON.parse(runCase(source, input, traceRequest)), ...printed() };
  } catch (thrown) {
    // The program's own exceptions are caught in Python, so it is Pyodide that gave way.
    const { name, message } = thrown as Error;
    return { ending: 'beyondHost', error: { name, message: String(message).slice(0, 300) }, ...printed() };
  }
}

self.onmessage = async ({ data }: MessageEvent<Request>) => {
  if (data.kind === 'run') return reply({ kind: 'ended', execution: run(data) });
  try {
    runCase = await load(data.files);
    reply({ kind: 'ready' });
  } catch (error) {
    reply({ kind: 'broken', message: String(error) });
  }
};
