import type { Execution } from '../../../checker/judge/program';
import { MODULES } from '../../../checker/python/modules';
import { Console, fetchFrom, importFetched, serve } from './in-worker';
import { type Files, STACK_OVERFLOW } from './protocol';

const MODULE_FOLDER = '/playground';

const prints = new Console();
let runCase: (source: string, input: string, traceRequest: string) => string;

/** Where its module cannot be instantiated, `loadPyodide` only logs that, and never settles. */
function failureToInstantiate(): Promise<never> {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...parameters) => {
      const instantiating = instantiateStreaming(...parameters);
      instantiating.catch(reject);
      return instantiating;
    };
  });
}

const methods = {
  async load(files: Files): Promise<void> {
    fetchFrom(files);
    const { loadPyodide }: typeof import('pyodide') = await importFetched('pyodide.mjs');
    const createPyodideModule = (await importFetched('pyodide.asm.mjs')).default;
    const settings = { indexURL: `${location.origin}/`, createPyodideModule, jsglobals: {} };
    const pyodide = await Promise.race([failureToInstantiate(), loadPyodide(settings)]);
    pyodide.setStdout({ write: (chunk: Uint8Array) => prints.write('output', chunk) });
    pyodide.setStderr({ write: (chunk: Uint8Array) => prints.write('stderr', chunk) });
    pyodide.FS.mkdir(MODULE_FOLDER);
    for (const [name, text] of Object.entries(MODULES)) pyodide.FS.writeFile(`${MODULE_FOLDER}/${name}`, text);
    runCase = pyodide.runPython(
      `import sys; sys.path.append("${MODULE_FOLDER}"); import cases; cases.Interpreter().run_case`,
    );
  },

  run({ source, input, traceRequest }: { source: string; input: string; traceRequest: string }): Execution {
    prints.clear();
    try {
      return { ...JSON.parse(runCase(source, input, traceRequest)), ...prints.printed() };
    } catch (thrown) {
      // The program's own exceptions are caught in Python, so it is Pyodide that gave way.
      const { name, message } = thrown as Error;
      const error = { name: STACK_OVERFLOW.test(message) ? 'stack' : name, message: String(message).slice(0, 300) };
      return { ending: 'beyondHost', error, ...prints.printed() };
    }
  },
};

export type PythonMethods = typeof methods;

serve(methods);
