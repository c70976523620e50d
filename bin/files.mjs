import { readFile, stat } from 'node:fs/promises';
import { STATUS_CODES } from 'node:http';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import serveStatic from 'serve-static';

/** @import { IncomingMessage, RequestListener, ServerResponse } from 'node:http' */
/** @typedef {{ status?: number, headers?: Record<string, string> | undefined }} Refusal */

const CHECKER = 'dice-check.mjs';
const JAVASCRIPT = 'text/javascript; charset=utf-8';
const TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.js', JAVASCRIPT],
  ['.mjs', JAVASCRIPT],
  ['.json', 'application/json'],
  ['.wasm', 'application/wasm'],
  ['.zip', 'application/zip'],
  ['.bin', 'application/octet-stream'],
]);
const ALREADY_COMPRESSED = /\.(zip|bin)$/;
/** As all the site's paths are. Any other is left to serve-static, which knows what to refuse. */
const PLAIN_PATH = /^(\/[\w-][\w.-]*)+$/;

/** @type {Map<string, { etag: string, contents: Promise<Buffer> }>} */
const cache = new Map();

/**
 * A file's contents, prepared once for all clients and again when it changes. A compressor for each response would
 * take megabytes of memory for each client.
 * @param {string} path @param {(contents: Buffer) => Buffer | Promise<Buffer>} prepare
 */
async function cached(path, prepare) {
  const { size, mtimeMs } = await stat(path);
  const etag = `W/"${size}-${mtimeMs}"`;
  const known = cache.get(path);
  const entry = known?.etag === etag ? known : { etag, contents: readFile(path).then(prepare) };
  cache.set(path, entry);
  return { etag, contents: await entry.contents };
}

/**
 * The checker's links lead back to the address that it was fetched by.
 * @param {string} folder @param {IncomingMessage} request @param {ServerResponse} response
 */
async function sendChecker(folder, request, response) {
  const address = JSON.stringify(new URL(`http://${request.headers.host}`).href);
  const { contents } = await cached(join(folder, CHECKER), (plain) => plain);
  const blank = contents.indexOf('""', contents.indexOf('DOWNLOADED_FROM'));
  response.setHeader('Content-Type', JAVASCRIPT).write(contents.subarray(0, blank) + address);
  response.end(contents.subarray(blank + '""'.length));
  return true;
}

/**
 * False where the request is left to serve-static.
 * @param {string} folder @param {string} path @param {IncomingMessage} request @param {ServerResponse} response
 */
async function sendCached(folder, path, { headers }, response) {
  const type = TYPES.get(extname(path));
  // A range counts the bytes of the plain file.
  const isWanted = /\bgzip\b(?!;\s*q=0(\.0*)?(,|$))/.test(headers['accept-encoding'] ?? '') && !headers.range;
  if (!type || !isWanted || !PLAIN_PATH.test(path)) return false;
  const isCompressed = ALREADY_COMPRESSED.test(path);
  const { etag, contents } = await cached(join(folder, path), (plain) =>
    isCompressed ? plain : promisify(gzip)(plain),
  );
  if (!isCompressed) response.setHeader('Content-Encoding', 'gzip');
  response.setHeader('ETag', etag).setHeader('Cache-Control', 'no-cache').setHeader('Vary', 'Accept-Encoding');
  if (headers['if-none-match'] === etag) response.writeHead(304).end();
  else response.setHeader('Content-Type', type).end(contents);
  return true;
}

/** @param {ServerResponse} response @param {Refusal} refusal */
function refuse(response, { status = 500, headers }) {
  if (response.headersSent) return void response.destroy();
  // The headers so far describe a file that will not be sent.
  for (const name of response.getHeaderNames()) response.removeHeader(name);
  response.writeHead(status, { ...headers, 'Content-Type': 'text/plain' }).end(STATUS_CODES[status]);
}

/**
 * Answers requests with a folder's files. It looks at the disk each time, so a rebuild needs no restart.
 * @param {string} folder
 * @returns {RequestListener}
 */
export function filesIn(folder) {
  const sendPlain = serveStatic(folder, { fallthrough: false });
  return async (request, response) => {
    const path = (request.url ?? '').replace(/\?.*/s, '').replace(/\/$/, '/index.html');
    const send = () =>
      path === `/${CHECKER}` ? sendChecker(folder, request, response) : sendCached(folder, path, request, response);
    const isSent = request.method === 'GET' && (await send().catch(() => false));
    if (!isSent) sendPlain(request, response, (error) => refuse(response, error ?? { status: 404 }));
  };
}
