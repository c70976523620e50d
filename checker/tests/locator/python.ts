// Runs Python programs for the locator, in the same Pyodide as the page.
import { readFileSync } from 'node:fs';
import { loadPyodide } from 'pyodide';
import type { Runner } from '../../locator';
import { initSync } from '../../locator/generated/dice_locator';

const read = (path: string) => readFileSync(new URL(path, import.meta.url));

initSync({ module: read('../../locator/generated/dice_locator_bg.wasm') });

const pyodide = await loadPyodide();
pyodide.FS.writeFile('tracer.py', read('../../python/tracer.py'));
const execute = pyodide.runPython(`
import io, json, sys, tracer

def execute(source, case, request):
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(case), io.StringIO(), io.StringIO()
    ran = {"finished": False}

    def run():
        try:
            exec(compile(source, "solution.py", "exec"), {"__name__": "__main__"})
            ran["finished"] = True
        except Exception:
            pass

    if request:
        ran["trace"] = tracer.trace(source, "solution.py", request, run)
    else:
        run()
    return json.dumps({**ran, "output": sys.stdout.getvalue(), "errors": sys.stderr.getvalue()})

execute
`);

export const program = (name: string) => read(`programs/${name}.py`).toString().replaceAll('\r', '');

export function traced(source: string): Runner {
  const trace = async (input: string, request = '') => JSON.parse(execute(source, input, request));
  return { run: trace, trace };
}

/** As a Java or C++ program is: only what it prints can be seen. */
export const untraced = (source: string): Runner => ({ run: traced(source).run });
