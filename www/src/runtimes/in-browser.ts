// A Python program for the judge, run by Pyodide in a worker.
import { type Execution, type Program, withPlainSpaces } from '../../../checker/judge/program';
// Inlined, the worker inherits the page's content security policy, which keeps it to this host.
import PythonWorker from './case-worker?worker&inline';
import { downloadPython, type PythonFiles } from './download';
import type { Printed, Reply, Request } from './protocol';

export class PythonUnavailable extends Error {}

/** The page's one Python, which runs one program at a time. */
export class BrowserPython {
  private files: PythonFiles | undefined;
  private worker: Worker | undefined;

  program(source: string, onDownload: (fraction: number) => void): Program {
    return {
      prepare: (stop) => this.start(stop, onDownload),
      execute: (input, interrupt, traceRequest = '') =>
        this.run({ kind: 'run', source: withPlainSpaces(source), input, traceRequest }, interrupt),
      isTraceable: true,
    };
  }

  private async start(stop: AbortSignal, onDownload: (fraction: number) => void): Promise<void> {
    if (this.worker) return;
    try {
      this.files ??= await downloadPython(stop, onDownload);
      stop.throwIfAborted();
      this.worker = new PythonWorker();
      const reply = await this.ask({ kind: 'load', files: this.files }, stop);
      if (reply?.kind !== 'ready') throw new Error(JSON.stringify(reply));
    } catch (cause) {
      stop.throwIfAborted();
      this.discard();
      throw new PythonUnavailable('Python could not be loaded', { cause });
    }
  }

  private async run(request: Request, interrupt: AbortSignal): Promise<Execution> {
    let printed: Printed = { output: '', stderr: '' };
    const reply = await this.ask(request, interrupt, (latest) => {
      printed = latest;
    });
    if (!reply) return { ending: 'interrupted', ...printed };
    const execution: Execution = reply.kind === 'ended' ? reply.execution : { ending: 'beyondHost', ...printed };
    if (execution.ending === 'flooded' || execution.ending === 'beyondHost') this.discard();
    return execution;
  }

  /** Undefined once interrupted. Only ending the worker stops every endless loop. */
  private ask(request: Request, interrupt: AbortSignal, onPrinted?: (printed: Printed) => void) {
    const { worker } = this;
    if (!worker) throw new Error('Python was not prepared');
    return new Promise<Reply | undefined>((resolve) => {
      const settle = (reply: Reply | undefined) => {
        interrupt.removeEventListener('abort', abandon);
        worker.onmessage = null;
        resolve(reply);
      };
      const abandon = () => {
        this.discard();
        settle(undefined);
      };
      interrupt.addEventListener('abort', abandon);
      worker.onmessage = ({ data }: MessageEvent<Reply>) =>
        data.kind === 'printed' ? onPrinted?.(data.printed) : settle(data);
      worker.onerror = (event) => {
        event.preventDefault();
        settle({ kind: 'broken', message: event.message });
      };
      worker.postMessage(request);
    });
  }

  private discard(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }
}
