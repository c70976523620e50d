// What the workers share: answering the page, taking a program's prints, and loading from the verified files.
import { type Execution, MOST_OUTPUT_BYTES } from '../../../checker/judge/program';
import { GZIPPED } from './manifest';
import type { Files, Methods, Printed, Reply, Request } from './protocol';

/** So many writes of each run are reported at once. */
const EARLY_WRITES = 50;
const EARLY_BYTES = 10_000;

const reply = (message: Reply) => postMessage(message);

export function serve(methods: Methods): void {
  self.onmessage = async ({ data: { method, argument } }: MessageEvent<Request>) => {
    try {
      reply({ kind: 'answer', answer: await methods[method]?.(argument as never) });
    } catch (error) {
      reply({ kind: 'broken', message: String(error) });
    }
  };
}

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

/** A run's two outputs. On a flood it answers at once, and the page ends the worker. */
export class Console {
  private readonly streams = { output: new Stream(), stderr: new Stream() };
  private writes = 0;
  private isFlooded = false;

  printed = (): Printed => ({ output: this.streams.output.text(), stderr: this.streams.stderr.text() });

  clear(): void {
    for (const stream of Object.values(this.streams)) stream.length = 0;
    this.writes = 0;
  }

  write = (name: keyof Printed, chunk: Uint8Array): number => {
    const stream = this.streams[name];
    if (!stream.append(chunk) && name === 'output' && !this.isFlooded) {
      this.isFlooded = true;
      reply({ kind: 'answer', answer: { ending: 'flooded', ...this.printed() } satisfies Execution });
    }
    this.writes += 1;
    const isEarly = this.writes <= EARLY_WRITES && stream.length <= EARLY_BYTES;
    if (isEarly) reply({ kind: 'printed', printed: this.printed() });
    return chunk.length;
  };
}

/** From here on, `fetch` answers from `files` alone, so that nothing is fetched a second time. */
export function fetchFrom(files: Files): void {
  self.fetch = async (address) => {
    const name = String(address).replace(/.*\//, '');
    const packed = files[`${name}${GZIPPED}`];
    const body = packed ? new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip')) : files[name];
    return new Response(body, { headers: { 'Content-Type': 'application/wasm' } });
  };
}

/** A module in a blob has no address to resolve its files against, so it is given one. */
export async function importFetched(name: string) {
  const module = await (await fetch(name)).text();
  const text = module.replaceAll(/import\.meta\.url/g, JSON.stringify(`${location.origin}/`));
  return import(/* @vite-ignore */ URL.createObjectURL(new Blob([text], { type: 'text/javascript' })));
}
