import { STATUS_CODES } from 'node:http';
import compression from 'compression';
import serveStatic from 'serve-static';

/** @typedef {{ status?: number, headers?: Record<string, string> | undefined }} Refusal */

/** @param {import('node:http').ServerResponse} response @param {Refusal} refusal */
function refuse(response, { status = 500, headers }) {
  if (response.headersSent) return void response.destroy();
  // The headers so far describe a file that will not be sent.
  for (const name of response.getHeaderNames()) response.removeHeader(name);
  response.writeHead(status, { ...headers, 'Content-Type': 'text/plain' }).end(STATUS_CODES[status]);
}

/**
 * Answers requests with a folder's files, compressed. It reads the disk each time, so a rebuild needs no restart.
 * @param {string} folder
 * @returns {import('node:http').RequestListener}
 */
export function filesIn(folder) {
  const send = serveStatic(folder, { fallthrough: false, redirect: false });
  // Its types ask for Express, which it does not need.
  const compress = /** @type {typeof send} */ (
    // A range counts the bytes of the plain file.
    compression({ filter: (request, response) => response.statusCode !== 206 && compression.filter(request, response) })
  );
  return (request, response) =>
    compress(request, response, () => send(request, response, (error) => refuse(response, error ?? { status: 404 })));
}
