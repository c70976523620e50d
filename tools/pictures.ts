// `npm run pictures [-- cards | readme]` draws the preview cards and the README's pictures again, from today's page.
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Browser, chromium } from '@playwright/test';
import { createServer as createSourceServer } from 'vite';
import { filesIn } from '../bin/files.mjs';
import { SCORING_EXAMPLES } from '../www/src/problems/scoring/examples';
import { launchOptions, prepareBrowser } from './setup/browser';

async function drawCards(browser: Browser): Promise<void> {
  const settings = { server: { host: '127.0.0.1', port: 0, watch: null }, optimizeDeps: { noDiscovery: true } };
  const sources = await (await createSourceServer({ configFile: false, ...settings })).listen();
  const page = await browser.newPage();
  await page.goto(`${sources.resolvedUrls?.local[0]}www/src/preview-cards.ts`);
  const cards = await page.evaluate<[string, string][]>('import(location.href).then((module) => module.drawCards())');
  for (const [folder, png] of cards) {
    mkdirSync(`www/public/${folder}`, { recursive: true });
    writeFileSync(`www/public/${folder}/preview.png`, png, 'base64');
  }
  await sources.close();
}

async function drawForReadme(browser: Browser): Promise<void> {
  const server = createServer(filesIn('dist')).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  for (const [language, suffix] of [
    ['en', ''],
    ['ko', '.ko'],
  ]) {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: 'block' });
    page.setDefaultTimeout(300_000);
    await page.goto(`${site}#lang=${language}&input=${encodeURIComponent(SCORING_EXAMPLES.tour)}&step=1`);
    await page.getByTestId('share').click();
    const [film] = await Promise.all([page.waitForEvent('download'), page.getByTestId('save-gif').click()]);
    await film.saveAs(`docs/rolling${suffix}.gif`);

    await page.goto('about:blank');
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(`${site}23288/#lang=${language}&view=check`);
    await page.getByTestId('see-a-bug').click();
    await page.getByTestId('show-fix').waitFor();
    await page.mouse.move(0, 0);
    await page.waitForTimeout(2000);
    await page.screenshot({ path: `docs/bug${suffix}.png` });
    await page.close();
  }
  server.close();
}

const only = process.argv[2];
prepareBrowser();
const browser = await chromium.launch(launchOptions());
if (only !== 'readme') await drawCards(browser);
if (only !== 'cards') await drawForReadme(browser);
await browser.close();
