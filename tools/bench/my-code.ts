// From the click on the main button to the verdict, for Python that was pasted a while before.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { median, PROBLEMS, type Rig, report } from './rig';

const TARGET_SECONDS = 2;
/** Python starts when the code is pasted. This is the learner's time to find the button. */
const PAUSE_MS = 5000;

function buggyProgram(problem: string): string {
  const paths = readdirSync('www/src/problems', { recursive: true, encoding: 'utf8' });
  return readFileSync(`www/src/problems/${paths.find((path) => path.endsWith(join(problem, 'bug.py')))}`, 'utf8');
}

async function secondsToFirstVerdict(rig: Rig, problem: string): Promise<number> {
  const page = await rig.open('/#view=check');
  await page.getByTestId(`problem-${problem}`).click();
  await page.getByTestId('code').fill(buggyProgram(problem));
  await page.waitForTimeout(PAUSE_MS);
  const seconds = await page.evaluate(async () => {
    const find = (id: string) => document.querySelector<HTMLElement>(`[data-testid=${id}]`);
    const start = performance.now();
    find('run-code')?.click();
    while (!find('verdict') && performance.now() - start < 60_000) await new Promise(requestAnimationFrame);
    if (!find('first-wrong')?.dataset.line) throw new Error('The faulty line was not found');
    return (performance.now() - start) / 1000;
  });
  await page.close();
  return seconds;
}

export async function benchMyCode(rig: Rig): Promise<void> {
  for (const problem of PROBLEMS) {
    const times: number[] = [];
    for (let round = 0; round < 3; round++) times.push(await secondsToFirstVerdict(rig, problem));
    const taken = median(times);
    const what = `Python's first faulty line in ${problem}, from a click ${PAUSE_MS / 1000} s after the paste`;
    report(what, `${taken.toFixed(1)} s`, `within ${TARGET_SECONDS} s`, taken <= TARGET_SECONDS);
  }
}
