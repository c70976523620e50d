// A worker, as the page sees it.
import type { Execution } from '../../../checker/judge/program';
import type { Methods, Printed, Reply, Request } from './protocol';

export class Remote<Own extends Methods> {
  isEnded = false;
  /** The search for a fix and a record may ask at once, and take turns. */
  private latest: Promise<unknown> = Promise.resolve();

  constructor(private readonly worker: Worker) {}

  /** Rejects when the worker breaks, or on `interrupt`. Either ends it: only that stops every endless loop. */
  call<Name extends keyof Own & string>(
    method: Name,
    argument: Parameters<Own[Name]>[0],
    interrupt: AbortSignal,
    onPrinted?: (printed: Printed) => void,
  ): Promise<Awaited<ReturnType<Own[Name]>>> {
    const ask = () =>
      new Promise<Awaited<ReturnType<Own[Name]>>>((resolve, reject) => {
        const fail = (reason: unknown) => {
          interrupt.removeEventListener('abort', abandon);
          this.end();
          reject(reason);
        };
        const abandon = () => fail(interrupt.reason);
        if (this.isEnded || interrupt.aborted) return fail(new Error('The worker has ended'));
        interrupt.addEventListener('abort', abandon);
        this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
          if (data.kind === 'printed') return onPrinted?.(data.printed);
          if (data.kind === 'broken') return fail(new Error(data.message));
          interrupt.removeEventListener('abort', abandon);
          resolve(data.answer as Awaited<ReturnType<Own[Name]>>);
        };
        this.worker.onerror = (event) => {
          event.preventDefault();
          fail(new Error(event.message));
        };
        this.worker.postMessage({ method, argument } satisfies Request);
      });
    const answer = this.latest.then(ask, ask);
    this.latest = answer;
    return answer;
  }

  end(): void {
    this.isEnded = true;
    this.worker.terminate();
  }
}

/** Has a worker run one case. A worker that gives way is no fault of the program. */
export async function runCase<Case>(
  remote: Remote<{ run(own: Case): Execution | Promise<Execution> }>,
  own: Case,
  interrupt: AbortSignal,
): Promise<Execution> {
  let printed: Printed = { output: '', stderr: '' };
  const onPrinted = (latest: Printed) => {
    printed = latest;
  };
  const execution = await remote
    .call('run', own, interrupt, onPrinted)
    .catch((): Execution => ({ ending: interrupt.aborted ? 'interrupted' : 'beyondHost', ...printed }));
  if (execution.ending === 'flooded' || execution.ending === 'beyondHost') remote.end();
  return execution;
}
