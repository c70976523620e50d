// Python programs for the judge, run by Pyodide.
import type { Fixable } from '../../../checker/fix/workshop';
import type { PythonMethods } from './python-worker';
// Inlined, a worker inherits the page's content security policy, which keeps it to this host.
import PythonWorker from './python-worker?worker&inline';
import { type Remote, runCase } from './remote';
import { Runtime } from './runtime';

class Python extends Runtime<PythonMethods> {
  program(source: string, onDownload?: (fraction: number) => void): Fixable {
    let remote: Remote<PythonMethods>;
    return {
      isTraceable: true,
      prepare: async (stop) => {
        remote = await this.started(stop, onDownload);
      },
      workshop: async () => (await import('../../../checker/fix/python')).pythonWorkshop((own) => this.program(own)),
      execute: (input, interrupt, traceRequest = '') => runCase(remote, { source, input, traceRequest }, interrupt),
    };
  }
}

export const python = new Python('python', () => new PythonWorker());
