import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { test as base, expect } from '@playwright/test';
import jsQR from 'jsqr';
import { filesIn } from '../../../bin/files.mjs';

export { expect };

export const inProject = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
export const cases = (name) => JSON.parse(readFileSync(inProject(`cases/${name}.json`), 'utf8'));

export const ROLLS = '3 4 0 2 8\n4 9 0 6\n1 0 5 2\n7 3 8 0\n4 3 3 2 4 1 1 4\n';
export const WALK = '4 5 12\n4 2 2 5 1\n3 2 6 5 5\n3 3 6 6 5\n1 3 4 4 2\n';
export const TOWER = '6\n4 1 2 5 3 6\n5 1 6 2 4 3\n4 3 6 2 5 1\n5 6 2 3 1 4\n2 3 1 4 6 5\n1 4 6 5 2 3\n';

export const link = (input, rest = '') => `#input=${encodeURIComponent(input)}${rest}`;

const SUB_PATH = '/some/sub-path';

/** Serves a folder on loopback, under a sub-path. */
export async function serve(folder) {
  const files = filesIn(folder);
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    files(request, response);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const close = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`, close };
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve(inProject('dist'));
      await use(site.address);
      site.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),

  // Every test also holds the page to no uncaught error, and no request to another host.
  page: async ({ page }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => {
      if (/^https?:\/\/(?!127\.0\.0\.1:|classroom\.test\/)/.test(request.url())) faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export async function expectAnswer(page, answer) {
  await expect.poll(() => page.getByTestId('answer').allTextContents()).toEqual([answer]);
}

export async function goToStep(page, step) {
  await page.getByTestId('step').fill(String(step));
  await page.getByTestId('step').press('Enter');
}

export const faces = (page) => page.locator('[data-testid^=face-]').allTextContents();

export async function shareLink(page) {
  await page.getByTestId('share').click();
  return page.getByTestId('share-link').inputValue();
}

/** The middle of the die, in the window, and its width. */
export async function dieOnScreen(page) {
  const stage = page.getByTestId('stage');
  await expect(stage).toHaveAttribute('data-die', /./);
  const [x, y, width, height] = (await stage.getAttribute('data-die')).split(' ').map(Number);
  const box = await stage.boundingBox();
  return { x: box.x + x + width / 2, y: box.y + y + height / 2, width };
}

export async function openFigures(page) {
  await page.getByTestId('share').click();
  await page.locator('.share summary').click();
}

export async function useTool(page, name) {
  await button(page, 'View and edit').click();
  await button(page, name).click();
}

export const teach = async (page, item) => {
  await button(page, 'Teach').click();
  await page.getByRole('button', { name: item }).click();
};

export async function downloaded(page, trigger) {
  const [download] = await Promise.all([page.waitForEvent('download'), trigger.click()]);
  return readFileSync(await download.path());
}

/** Decodes the QR code from a screenshot, as a camera would see it. */
export async function scanQr(page) {
  const picture = (await page.getByTestId('qr').screenshot()).toString('base64');
  const { grey, width, height } = await page.evaluate(async (png) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data, width, height } = context.getImageData(0, 0, image.width, image.height);
    return { grey: new TextDecoder().decode(data.map((value) => (value > 127 ? 49 : 48))), width, height };
  }, picture);
  return jsQR(
    Uint8ClampedArray.from(grey, (bit) => (bit === '1' ? 255 : 0)),
    width,
    height,
  )?.data;
}
