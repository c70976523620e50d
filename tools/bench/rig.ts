// What every measurement needs: a browser, the built site, inputs and a table to print into.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { chromium } from '@playwright/test';
import { filesIn } from '../../bin/files.mjs';
import * as engine from '../../common/engine/generated/dice_web';
import { launchOptions, prepareBrowser } from '../setup/browser';

export { engine };
export const WORK = '.cache/bench';
export const PROBLEMS = ['14499', '23288', '2116'] as const;
export type Problem = (typeof PROBLEMS)[number];

const SIZES = {
  original: { side: 20, steps: 1000, dice: 10_000 },
  tenth: { side: 316, steps: 100_000, dice: 100_000 },
  limit: { side: 1000, steps: 1_000_000, dice: 1_000_000 },
};
export type Scale = keyof typeof SIZES;

engine.initSync({ module: readFileSync('common/engine/generated/dice_web_bg.wasm') });
mkdirSync(WORK, { recursive: true });

/** Writes an input where both the browser and the baseline can read it, and gives its name. */
export function saveInput(name: string, text: string): string {
  writeFileSync(`${WORK}/${name}.in`, text);
  return `${name}.in`;
}

export function inputFile(problem: Problem, scale: Scale): string {
  const { side, steps, dice } = SIZES[scale];
  const size = problem === '2116' ? { rows: 0, columns: 0, steps: dice } : { rows: side, columns: side, steps };
  return saveInput(`${problem}-${scale}`, engine.randomInput({ problem, size, seed: 1 }) ?? '');
}

export async function startRig() {
  const folders = ['dist', 'common/engine/generated', WORK];
  const server = createServer((request, response) => {
    const folder = folders.find((name) => existsSync(`${name}${request.url}`)) ?? 'dist';
    if (request.url === '/blank') response.end('<!doctype html>');
    else filesIn(folder)(request, response);
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  prepareBrowser();
  const browser = await chromium.launch(launchOptions());
  const baseURL = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    version: browser.version(),
    async open(path: string, beforeLoad?: () => void) {
      const page = await browser.newPage({ baseURL, viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
      // tsx wraps named functions in this helper, also those that are sent to the page.
      await page.addInitScript('globalThis.__name = (named) => named');
      if (beforeLoad) await page.addInitScript(beforeLoad);
      await page.goto(path);
      return page;
    },
    async stop() {
      await browser.close();
      server.close();
    },
  };
}

export type Rig = Awaited<ReturnType<typeof startRig>>;

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
export const ms = (value: number) => `${value.toFixed(value < 10 ? 2 : 0)} ms`;
export const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;

export function report(what: string, figure: string, target: string, holds: boolean): void {
  console.log(`| ${what} | ${figure} | ${target} | ${holds ? 'yes' : 'NO'} |`);
}

export const reportMs = (what: string, value: number, most: number) =>
  report(what, ms(value), `under ${most} ms`, value < most);

export const reportSeconds = (what: string, value: number, most: number) =>
  report(what, `${value.toFixed(1)} s`, `under ${most} s`, value < most);
