// C++ in the page, from the click to the faulty line.
import { readFileSync } from 'node:fs';
import { median, type Rig, report } from './rig';

const TARGET_SECONDS = 8;
const FIX_SECONDS = 6;
const RETURNING_SECONDS = 5;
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

  const first = await secondsToLine(0);
  const later = median([await secondsToLine(1), await secondsToLine(2), await secondsToLine(3)]);
  const lastToLine = await secondsToLine(4);
  const searchStart = performance.now();
  await page.locator('[data-testid=fix][data-state=found]').waitFor();
  const toFix = lastToLine + (performance.now() - searchStart) / 1000;
  const returning = [];
  for (const pause of [0, PAUSE_MS]) {
    await page.getByTestId('code').fill('');
    await page.reload();
    returning.push({ pause, seconds: await secondsToLine(pause + 5, pause) });
  }
  await page.close();
  for (const { pause, seconds } of returning) {
    const what = `A wrong C++ program on a later visit, clicked ${pause / 1000} s after the paste`;
    report(what, `${seconds.toFixed(1)} s`, `under ${RETURNING_SECONDS} s`, seconds < RETURNING_SECONDS);
  }
  report('A wrong C++ program in the page, clang’s start included', `${first.toFixed(1)} s`, 'none', true);
  const target = `under ${TARGET_SECONDS} s`;
  report('A wrong C++ program in the page, once loaded', `${later.toFixed(1)} s`, target, later < TARGET_SECONDS);
  report('From the click to its fix', `${toFix.toFixed(1)} s`, `within ${FIX_SECONDS} s`, toFix <= FIX_SECONDS);
}
