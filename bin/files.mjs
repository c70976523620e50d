import { readFile } from 'node:fs/promises';
import { STATUS_CODES } from 'node:http';
import { join } from 'node:path';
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

const CHECKER = 'dice-check.mjs';

/**
 * The checker's links lead back to the address that it was fetched by.
 * @param {string} folder
 * @returns {import('node:http').RequestListener}
 */
const checkerIn = (folder) => async (request, response) => {
  try {
    const stamp = `DOWNLOADED_FROM = ${JSON.stringify(new URL(`http://${request.headers.host}`).href)}`;
    const text = (await readFile(join(folder, CHECKER), 'utf8')).replace('DOWNLOADED_FROM = ""', () => stamp);
    response.setHeader('Content-Type', 'text/javascript; charset=utf-8').end(text);
  } catch {
    refuse(response, { status: 404 });
  }
};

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
  const sendChecker = checkerIn(folder);
  return (request, response) =>
    compress(request, response, () => {
      if (request.url === `/${CHECKER}`) sendChecker(request, response);
      else send(request, response, (error) => refuse(response, error ?? { status: 404 }));
    });
}
