// Fetches a runtime's files, and keeps those that are what the site was built with.
import { addressOf, downloadBytes } from './about';
import { checksum, type Manifest, type RuntimeName } from './manifest';
import type { Files } from './protocol';

/** A download that brings nothing for so long has stalled. */
const STALL_MS = 30_000;

type Expected = Manifest['files'][number];

const isWhole = (contents: ArrayBuffer, expected: Expected) =>
  contents.byteLength === expected.bytes && checksum(new Uint8Array(contents)) === expected.checksum;

/** Without the files of other versions. Undefined on plain http, and where storage is refused. */
async function openCache(name: RuntimeName): Promise<Cache | undefined> {
  const cache = await globalThis.caches?.open(name).catch(() => undefined);
  const current = RUNTIMES[name].files.map((file) => addressOf(name, file.name));
  // Other sites on this host may share the cache.
  const ownFolder = addressOf(name, '..');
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

/** `onProgress` hears 1 only when all has arrived whole. */
export async function download(
  name: RuntimeName,
  stop: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<Files> {
  const cache = await openCache(name);
  stop.throwIfAborted();
  const fetching = new AbortController();
  const giveUp = () => fetching.abort();
  let watchdog = setTimeout(giveUp, STALL_MS);
  let received = 0;

  function count(bytes: number): void {
    if (fetching.signal.aborted) return;
    clearTimeout(watchdog);
    watchdog = setTimeout(giveUp, STALL_MS);
    received += bytes;
    onProgress(Math.min(0.99, received / downloadBytes(name)));
  }

  async function obtain(expected: Expected): Promise<[string, ArrayBuffer]> {
    const address = addressOf(name, expected.name);
    const kept = await (await cache?.match(address, { ignoreVary: true }))?.arrayBuffer();
    if (kept && isWhole(kept, expected)) {
      count(expected.bytes);
      return [expected.name, kept];
    }
    await cache?.delete(address, { ignoreVary: true });
    const fetched = await fetchCounting(address, fetching.signal, count);
    if (!isWhole(fetched, expected)) throw new Error(`${expected.name} did not arrive whole`);
    // With storage full, it still runs now.
    await cache?.put(address, new Response(fetched)).catch(() => undefined);
    return [expected.name, fetched];
  }

  stop.addEventListener('abort', giveUp);
  try {
    const files = Object.fromEntries(await Promise.all(RUNTIMES[name].files.map(obtain)));
    onProgress(1);
    return files;
  } finally {
    // Once one file has failed, the others are of no use.
    giveUp();
    clearTimeout(watchdog);
    stop.removeEventListener('abort', giveUp);
  }
}
