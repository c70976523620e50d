// Python programs for the judge, run by Pyodide.
import type { Program } from '../../../checker/judge/program';
import type { PythonMethods } from './python-worker';
// Inlined, a worker inherits the page's content security policy, which keeps it to this host.
import PythonWorker from './python-worker?worker&inline';
import { type Remote, runCase } from './remote';
import { Runtime } from './runtime';

export class Python extends Runtime<PythonMethods> {
  constructor(siteRoot: string) {
    super('python', siteRoot, () => new PythonWorker());
  }

  program(source: string, onDownload: (fraction: number) => void): Program {
    let remote: Remote<PythonMethods>;
    return {
      isTraceable: true,
      prepare: async (stop) => {
        remote = await this.started(stop, onDownload);
      },
      execute: (input, interrupt, traceRequest = '') => runCase(remote, { source, input, traceRequest }, interrupt),
    };
  }
}
