// A process that runs one case after another, until a run has to be stopped or takes it down.
// Each line of its input asks for a run. What that prints is followed by the mark in DICE_MARK, and on standard
// output by a report in JSON and a second mark.
import { constants } from 'node:os';
import { type Execution, MOST_OUTPUT_BYTES } from '../judge/program';
import { crashOf, killTree, type Launch, start } from './process';

const MARK = '\x03case ended\x03';

/** It has either an `ending`, or the numbers that a process ended with. */
type Report = Partial<Execution> & { signal?: number; status?: number };

export class Server {
  hasEnded = false;
  private readonly child;
  private printed = { output: '', stderr: '' };
  private settle: ((report: Report) => void) | undefined;

  constructor(launch: Launch) {
    this.child = start({ ...launch, env: { ...launch.env, DICE_MARK: MARK } }, 'pipe');
    const hear = (stream: 'output' | 'stderr') => (text: string) => {
      const { printed } = this;
      // Of a flood on stderr, the start and the end are kept.
      const isFull = stream === 'stderr' && printed.stderr.length > MOST_OUTPUT_BYTES;
      printed[stream] = isFull ? printed.stderr.slice(0, MOST_OUTPUT_BYTES) + text : printed[stream] + text;
      const [output = '', report = '', afterReport] = printed.output.split(MARK);
      if (output.length > MOST_OUTPUT_BYTES) this.end({ ending: 'flooded' });
      else if (afterReport !== undefined && printed.stderr.endsWith(MARK)) this.settle?.(JSON.parse(report));
    };
    this.child.stdout.setEncoding('utf8').on('data', hear('output'));
    this.child.stderr.setEncoding('utf8').on('data', hear('stderr'));
    this.child.then(({ exitCode, signal }) => this.end({ ending: 'crashed', error: crashOf(exitCode, signal) }));
  }

  async run(request: string, interrupt: AbortSignal): Promise<Execution> {
    interrupt.throwIfAborted();
    const stop = () => this.end({ ending: 'interrupted' });
    interrupt.addEventListener('abort', stop);
    this.printed = { output: '', stderr: '' };
    const { signal, status, ...report } = await new Promise<Report>((settle) => {
      this.settle = settle;
      this.child.stdin?.write(`${request}\n`);
    });
    interrupt.removeEventListener('abort', stop);
    const own = (text: string) => (text.split(MARK)[0] ?? '').slice(0, MOST_OUTPUT_BYTES);
    const printed = { output: own(this.printed.output), stderr: own(this.printed.stderr), ...report };
    const [name] = Object.entries(constants.signals).find(([, number]) => number === signal) ?? [];
    return signal || status
      ? { ending: 'crashed', error: crashOf(status, name), ...printed }
      : { ending: 'finished', ...printed };
  }

  async end(report: Report = { ending: 'interrupted' }): Promise<void> {
    if (!this.hasEnded && this.child.pid) killTree(this.child.pid);
    this.hasEnded = true;
    this.settle?.(report);
    await this.child;
  }
}
