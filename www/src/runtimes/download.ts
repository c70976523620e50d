// Fetches Python's files, and keeps those that are what the site was built with.
import { checksum } from './checksum';

const CACHE = 'python';

type Expected = (typeof PYTHON_FILES)[number];
export type PythonFiles = Record<string, ArrayBuffer>;

const addressOf = ({ name }: Expected) => new URL(PYTHON_FOLDER + name, location.href).href;

const isWhole = (contents: ArrayBuffer, expected: Expected) =>
  contents.byteLength === expected.bytes && checksum(new Uint8Array(contents)) === expected.checksum;

/** Undefined on plain http, and where storage is refused. */
async function openCache(): Promise<Cache | undefined> {
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  const current = PYTHON_FILES.map(addressOf);
  // Other sites on this host may share the cache.
  const ownFolder = new URL('..', new URL(PYTHON_FOLDER, location.href)).href;
  for (const { url } of (await cache?.keys()) ?? []) {
    if (url.startsWith(ownFolder) && !current.includes(url)) await cache?.delete(url);
  }
  return cache;
}

async function fetchCounting(address: string, stop: AbortSignal, count: (bytes: number) => void) {
  // The browser's own cache may hold a bad answer too.
  const response = await fetch(address, { signal: stop, cache: 'no-cache' });
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      count(chunk.length);
      next.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).arrayBuffer();
}

export async function downloadPython(stop: AbortSignal, onProgress: (fraction: number) => void): Promise<PythonFiles> {
  const cache = await openCache();
  const total = PYTHON_FILES.reduce((sum, file) => sum + file.bytes, 0);
  let received = 0;
  const count = (bytes: number) => {
    received += bytes;
    onProgress(Math.min(1, received / total));
  };

  async function obtain(expected: Expected): Promise<ArrayBuffer> {
    const address = addressOf(expected);
    const kept = await (await cache?.match(address, { ignoreVary: true }))?.arrayBuffer();
    if (kept && isWhole(kept, expected)) {
      count(expected.bytes);
      return kept;
    }
    await cache?.delete(address, { ignoreVary: true });
    const fetched = await fetchCounting(address, stop, count);
    if (!isWhole(fetched, expected)) throw new Error(`${expected.name} did not arrive whole`);
    // With storage full, Python still runs now.
    await cache?.put(address, new Response(fetched)).catch(() => undefined);
    return fetched;
  }

  return Object.fromEntries(await Promise.all(PYTHON_FILES.map(async (file) => [file.name, await obtain(file)])));
}
