// C++ in the page, from the click to the faulty line.
import { readFileSync } from 'node:fs';
import { median, type Rig, report, reportSeconds } from './rig';

/** The learner's time to find the button. */
const PAUSE_MS = 5000;
const RIGHT = readFileSync('checker/tests/command/programs/scoring.cpp', 'utf8');
const WRONG = `#include <bits/stdc++.h>\n${RIGHT.replace('dice[1] > board', 'dice[1] >= board')}`;

export async function benchCpp(rig: Rig): Promise<void> {
  const page = await rig.open('/#view=check');
  async function secondsToLine(round: number, pause = 0): Promise<number> {
    await page.getByTestId('code').fill(`${WRONG}// ${round}\n`);
    await page.getByTestId('verdict').waitFor({ state: 'detached' });
    await page.waitForTimeout(pause);
    const start = performance.now();
    await page.getByTestId('run-code').click();
    await page.getByTestId('verdict').getByText('wrote it').waitFor({ timeout: 300_000 });
    return (performance.now() - start) / 1000;
  }

  report(
    'A wrong C++ program in the page, clang’s start included',
    `${(await secondsToLine(0)).toFixed(1)} s`,
    '',
    true,
  );
  const later = [await secondsToLine(1), await secondsToLine(2), await secondsToLine(3)];
  reportSeconds('The same once clang has started', median(later), 8);
  const searchStart = performance.now();
  await page.locator('[data-testid=fix][data-state=found]').waitFor();
  reportSeconds('From the last click to its fix', (later[2] ?? 0) + (performance.now() - searchStart) / 1000, 6);
  for (const pause of [0, PAUSE_MS]) {
    await page.getByTestId('code').fill('');
    await page.reload();
    const what = `The same on a later visit, clicked ${pause / 1000} s after the paste`;
    reportSeconds(what, await secondsToLine(pause + 5, pause), 5);
  }
  await page.close();
}
