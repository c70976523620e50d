// Page state to URL fragment and back. docs/links.md describes the format.
import { maxTextBytes } from '../engine';
import { fromParameters, type PageState, toParameters } from './page-state';

const VERSION = 1;
/** Room for the line of parameters in front of the input. */
const PARAMETER_BYTES = 1024;

export type LinkFault = 'cut' | 'damaged' | 'oversized' | 'newer';

export async function packLink(state: PageState): Promise<string> {
  const parameters = toParameters(state);
  const text = parameters.get('input');
  parameters.delete('input');
  const body = new Blob(text === null ? [`${parameters}`] : [`${parameters}\n`, text]);
  const bytes = await new Response(body.stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer();
  const binary = Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join('');
  const payload = btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `#s=${VERSION}.${payload.length}.${payload}`;
}

export const isPacked = (fragment: string) => /^#s(=|$)/.test(fragment);

/** Of a parameter that is given twice, the later one counts. */
export const readPlainLink = (fragment: string): PageState | LinkFault =>
  fromParameters(new URLSearchParams(Object.fromEntries(new URLSearchParams(fragment.slice(1))))) ?? 'damaged';

/** Plain parameters after the payload, such as `&lang=ko`, replace the packed ones. */
export async function unpackLink(fragment: string): Promise<PageState | LinkFault> {
  const [packed = '', ...overrides] = fragment.slice('#s='.length).split('&');
  const [version = '', length = '', payload] = packed.split('.');
  if (!/^\d*$/.test(version)) return 'damaged';
  if (Number(version) > VERSION) return 'newer';
  if (!/^\d*$/.test(length)) return 'damaged';
  if (payload === undefined || payload.length < Number(length)) return 'cut';
  try {
    // The stated length also sheds a bracket or comma that a chat took for part of the link.
    const body = await inflate(payload.slice(0, Number(length)));
    if (body === undefined) return 'oversized';
    const [line = ''] = body.split('\n', 1);
    const parameters = new URLSearchParams(line);
    if (line.length < body.length) parameters.set('input', body.slice(line.length + 1));
    for (const [name, value] of new URLSearchParams(overrides.join('&'))) parameters.set(name, value);
    return fromParameters(parameters) ?? 'damaged';
  } catch {
    return 'damaged';
  }
}

/** Stops at the size limit, and throws on a bad checksum. */
async function inflate(payload: string): Promise<string | undefined> {
  const bytes = Uint8Array.from(atob(payload.replaceAll('-', '+').replaceAll('_', '/')), (character) =>
    character.charCodeAt(0),
  );
  // One chunk is inflated whole, so small ones are what lets a bomb be stopped early.
  let offset = 0;
  const chunks = new ReadableStream({
    pull(controller) {
      controller.enqueue(bytes.subarray(offset, offset + 4096));
      offset += 4096;
      if (offset >= bytes.length) controller.close();
    },
  });
  const reader = chunks.pipeThrough(new DecompressionStream('gzip')).getReader();
  const parts: BlobPart[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > maxTextBytes() + PARAMETER_BYTES) return void reader.cancel();
    parts.push(part.value);
  }
  return new Blob(parts).text();
}
