// From the click on the main button to the verdict, for Python that was pasted a while before.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { median, PROBLEMS, type Rig, reportMs, reportSeconds } from './rig';

/** Python starts when the code is pasted. This is the learner's time to find the button. */
const PAUSE_MS = 5000;

function buggyProgram(problem: string): string {
  const paths = readdirSync('www/src/problems', { recursive: true, encoding: 'utf8' });
  return readFileSync(`www/src/problems/${paths.find((path) => path.endsWith(join(problem, 'bug.py')))}`, 'utf8');
}

/** Runs before the page. From a worker's being asked for a record, all that is left of a check is the recording. */
function noteRecordRequest(): void {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    if (message.argument?.traceRequest?.startsWith('record')) performance.mark('record');
    postMessage.call(this, message);
  };
}

async function timesOfCheck(rig: Rig, problem: string) {
  const page = await rig.open('/#view=check', noteRecordRequest);
  await page.getByTestId(`problem-${problem}`).click();
  await page.getByTestId('code').fill(buggyProgram(problem));
  await page.waitForTimeout(PAUSE_MS);
  const times = await page.evaluate(async () => {
    const find = (id: string) => document.querySelector<HTMLElement>(`[data-testid=${id}]`);
    const start = performance.now();
    find('run-code')?.click();
    while (!find('verdict') && performance.now() - start < 60_000) await new Promise(requestAnimationFrame);
    if (!find('first-wrong')?.dataset.line) throw new Error('The faulty line was not found');
    const seconds = (performance.now() - start) / 1000;
    const recording = performance.measure('recording', 'record').duration;
    while (find('fix')?.dataset.state === 'searching') await new Promise(requestAnimationFrame);
    if (find('fix')?.dataset.state !== 'found') throw new Error('No fix was found');
    const toFix = (performance.now() - start) / 1000;
    const lines = [];
    for (let count = 0; count < 60; count++) {
      await new Promise(requestAnimationFrame);
      const pressed = performance.now();
      find(count < 30 ? 'previous-line' : 'next-line')?.click();
      // Preact renders in a microtask.
      await Promise.resolve();
      document.body.getBoundingClientRect();
      lines.push(performance.now() - pressed);
    }
    return { seconds, recording, toFix, lines };
  });
  await page.close();
  return times;
}

export async function benchMyCode(rig: Rig): Promise<void> {
  for (const problem of PROBLEMS) {
    const times = [];
    for (let round = 0; round < 3; round++) times.push(await timesOfCheck(rig, problem));
    const what = `Python's first faulty line in ${problem}, from a click ${PAUSE_MS / 1000} s after the paste`;
    reportSeconds(what, median(times.map(({ seconds }) => seconds)), 2);
    reportMs('Of that, recording and showing the result', median(times.map(({ recording }) => recording)), 500);
    reportSeconds('From the same click to the fix', median(times.map(({ toFix }) => toFix)), 3);
    reportMs('A step by one line', median(times.flatMap(({ lines }) => lines)), 16);
  }
}
