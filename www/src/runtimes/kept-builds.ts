// Keeps what clang's start compiles, so that the next visit need not compile it again.
import { checksum } from './manifest';

const CACHE = 'cpp-builds';

/** `recipe` is all that the result depends on. Where storage is refused or full, it is built each time. */
export async function keptOrBuilt(name: string, recipe: string, build: () => Promise<Uint8Array<ArrayBuffer>>) {
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  const address = `${location.origin}/${name}`;
  const stampOf = (bytes: Uint8Array) => `${checksum(new TextEncoder().encode(recipe))} ${checksum(bytes)}`;
  const response = await cache?.match(address);
  const kept = await response?.arrayBuffer().catch(() => undefined);
  if (kept && response?.headers.get('ETag') === stampOf(new Uint8Array(kept))) return new Uint8Array(kept);
  const built = await build();
  await cache?.put(address, new Response(built, { headers: { ETag: stampOf(built) } })).catch(() => undefined);
  return built;
}
