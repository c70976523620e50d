// Pastes and edits that are hard on the page, and the longest time that each keeps it from drawing.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { inputFile, median, type Rig, reportMs, WORK } from './rig';

const ROUNDS = 3;
const CASE = '2 3 4\n1 1 2\n3 1 2\n';

interface Stall {
  name: string;
  before: string;
  /** Pasted over all of it. */
  pasted: string;
  /** What the page must then show. */
  shows: 'answer' | 'error';
}

function stalls(): Stall[] {
  const dice = readFileSync(`${WORK}/${inputFile('2116', 'original')}`, 'utf8');
  const otherDice = dice.replaceAll(/^(\d) (\d)/gm, '$2 $1');
  const column = `1 2 0 0 90000\n0 5\n${'1\n2\n'.repeat(45_000)}`;
  const commas = `${'3 3 x\n'.repeat(99)}${','.repeat(1e6)}`;
  const headings = (line: string) => line.repeat(30e6 / line.length) + CASE;
  return [
    { name: 'Replacing 10,000 dice', before: dice, pasted: otherDice, shows: 'answer' },
    { name: 'Pasting 90,000 lines', before: CASE, pasted: column, shows: 'answer' },
    { name: '99 broken first lines above 1 MB of commas', before: CASE, pasted: commas, shows: 'error' },
    { name: '30 MB of headings', before: CASE, pasted: headings('## Heading 1\n'), shows: 'answer' },
    { name: '30 MB of numbered headings', before: CASE, pasted: headings('#1\n'), shows: 'answer' },
  ];
}

/** The longest time between two frames from now on. */
const watchFrames = (page: Page) =>
  page.evaluateHandle(() => {
    const watch = { longest: 0, last: performance.now() };
    const frame = () => {
      const now = performance.now();
      watch.longest = Math.max(watch.longest, now - watch.last);
      watch.last = now;
      requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
    return watch;
  });

async function pasteOverAll(page: Page, text: string): Promise<number> {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.getByTestId('input').focus();
  const watch = await watchFrames(page);
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('ControlOrMeta+v');
  // Saving the draft comes later, and counts too.
  await page.waitForTimeout(1500);
  return watch.evaluate(({ longest, last }) => Math.max(longest, performance.now() - last));
}

export async function benchStalls(rig: Rig): Promise<void> {
  for (const { name, before, pasted, shows } of stalls()) {
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      const page = await rig.open('/#lang=en');
      await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
      await pasteOverAll(page, before);
      times.push(await pasteOverAll(page, pasted));
      await page.getByTestId(shows).waitFor();
      await page.close();
    }
    reportMs(`${name}, longest stall`, median(times), 500);
  }
}
