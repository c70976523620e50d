// Page state to URL fragment and back. docs/links.md describes the format.
import { casesAlone, maxTextBytes } from '../engine';
import { fromParameters, optionsIn, type PageState, toParameters } from './page-state';

const VERSION = 1;
/** Room for the line of parameters in front of the input, a program's output among them. */
const PARAMETER_BYTES = 1 << 20;
const CHUNK_BYTES = 4096;

export type LinkFault =
  'cut' | 'omitted' | 'damaged' | 'oversized' | 'newer' | 'unreachable' | 'damagedLesson' | 'longLesson';

/** `s` is for a state, and `l` for a lesson. */
export async function pack(kind: 's' | 'l', body: string): Promise<string> {
  const packed = new Blob([body]).stream().pipeThrough(new CompressionStream('gzip'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  const payload = btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `#${kind}=${VERSION}.${payload.length}.${payload}`;
}

/** All that leaves the user's machine goes through this: of a paste, which may be a program or a chat, its cases alone. */
export const shareable = ({ input, ...rest }: PageState): PageState => ({
  ...rest,
  input: input && 'text' in input ? { text: casesAlone(input.text) } : input,
});

export function packLink(state: PageState): Promise<string> {
  const { input, ...rest } = shareable(state);
  if (input && 'text' in input) return pack('s', `${toParameters(rest)}\n${input.text}`);
  return pack('s', String(toParameters({ input, ...rest })));
}

/** Adds plain parameters to a payload, behind their length, so that `step=777` is never cut to `step=77`. */
export function withParameters(packed: string, parameters: string[]): string {
  const tail = parameters.map((parameter) => parameter && `&${parameter}`).join('');
  return `${packed}&more=${tail.length}${tail}`;
}

export const isPacked = (fragment: string) => /^#s(=|$)/.test(fragment);
export const holdsLesson = (fragment: string) => /^#l(=|$)/.test(fragment);

/** Of a parameter that is given twice, the later one counts. */
const plainParameters = (fragment: string) =>
  new URLSearchParams(Object.fromEntries(new URLSearchParams(fragment.slice(1))));

export const readPlainLink = (fragment: string): PageState | LinkFault =>
  plainParameters(fragment).has('omitted') ? 'omitted' : (fromParameters(plainParameters(fragment)) ?? 'damaged');

/** Needs no engine, so the right words can load alongside it. */
export const linkedLanguage = (fragment: string) => optionsIn(plainParameters(fragment)).lang;

/** `overrides` are the plain parameters after the payload, such as `&lang=ko`. */
export async function unpack(fragment: string): Promise<{ body: string; overrides: URLSearchParams } | LinkFault> {
  const [packed = '', ...plain] = fragment.slice('#s='.length).split('&');
  const [version = '', length = '', payload] = packed.split('.');
  if (!/^\d*$/.test(version)) return 'damaged';
  if (Number(version) > VERSION) return 'newer';
  if (!/^\d*$/.test(length)) return 'damaged';
  if (payload === undefined || payload.length < Number(length)) return 'cut';
  const [, more, tail = ''] = /&more=?(\d*)(.*)/s.exec(fragment) ?? [];
  if (more === '' || tail.length < Number(more)) return 'cut';
  try {
    // The stated length also sheds a bracket or comma that a chat took for part of the link.
    const body = await inflate(payload.slice(0, Number(length)));
    return body === undefined ? 'oversized' : { body, overrides: plainParameters(`#${plain.join('&')}`) };
  } catch {
    return 'damaged';
  }
}

export async function unpackLink(fragment: string): Promise<PageState | LinkFault> {
  const unpacked = await unpack(fragment);
  if (typeof unpacked === 'string') return unpacked;
  const { body, overrides } = unpacked;
  const [line = ''] = body.split('\n', 1);
  const parameters = new URLSearchParams(line);
  if (parameters.has('more') && !overrides.has('more')) return 'cut';
  if (line.length < body.length) parameters.set('input', body.slice(line.length + 1));
  for (const [name, value] of overrides) parameters.set(name, value);
  return fromParameters(parameters) ?? 'damaged';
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
      controller.enqueue(bytes.subarray(offset, offset + CHUNK_BYTES));
      offset += CHUNK_BYTES;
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
