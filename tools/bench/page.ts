// The built page, at 1440 × 900.
import type { Page } from '@playwright/test';
import { inputFile, median, megabytes, ms, PROBLEMS, type Rig, report, reportMs, WORK } from './rig';

const PLAY_MS = 2000;
const JUMPS = 60;

declare global {
  var probe: { paints: number; memory?: WebAssembly.Memory };
}

/** Counts repaints by their first call, and keeps hold of the wasm memory. */
function installProbe(): void {
  globalThis.probe = { paints: 0 };
  const { resetTransform } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.resetTransform = function () {
    probe.paints++;
    resetTransform.call(this);
  };
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const made = await instantiate(source, imports);
    probe.memory = made.instance.exports.memory as WebAssembly.Memory;
    return made;
  };
}

/** From the file input's change to the frame after the answer is in the page. */
async function openFile(page: Page, file: string): Promise<number> {
  const timer = await page.evaluateHandle(() => ({
    time: new Promise<number>((done) => {
      const begin = () => {
        const start = performance.now();
        const poll = () =>
          requestAnimationFrame(
            document.querySelector('[data-testid=answer][aria-busy=false]')
              ? () => done(performance.now() - start)
              : poll,
          );
        requestAnimationFrame(poll);
      };
      addEventListener('change', begin, { capture: true, once: true });
    }),
  }));
  await page.getByTestId('file').setInputFiles(`${WORK}/${file}`);
  return timer.evaluate(({ time }) => time);
}

/** Script, drawing commands and layout for each move of the timeline. */
const timeJumps = (page: Page) =>
  page.evaluate(async (jumps) => {
    const timeline = document.querySelector('[type=range]') as HTMLInputElement;
    const times = [];
    for (let jump = 1; jump <= jumps; jump++) {
      await new Promise((idle) => setTimeout(idle, 40));
      const start = performance.now();
      timeline.value = String(Math.round(((jump * 0.618) % 1) * Number(timeline.max)));
      timeline.dispatchEvent(new Event('input'));
      await Promise.resolve();
      document.body.getBoundingClientRect();
      times.push(performance.now() - start);
    }
    return times;
  }, JUMPS);

async function goToStep(page: Page, step: number): Promise<void> {
  await page.getByTestId('step').fill(String(step));
  await page.getByTestId('step').press('Enter');
}

const framesPerSecond = (page: Page, forMs: number) =>
  page.evaluate(async (duration) => {
    const frame = () => new Promise<number>(requestAnimationFrame);
    const start = await frame();
    let [frames, now] = [0, start];
    for (; now - start < duration; frames++) now = await frame();
    return (1000 * frames) / (now - start);
  }, forMs);

async function ratePlaying(page: Page, speed: string): Promise<number> {
  const last = Number(await page.locator('[type=range]').getAttribute('max'));
  await goToStep(page, last > 5000 ? last - 3000 : 0);
  await page.locator('.controls select').selectOption(speed);
  await page.getByTestId('play').click();
  const rate = await framesPerSecond(page, Math.min(PLAY_MS, (900 * last) / Number(speed)));
  await goToStep(page, Math.floor(last / 2));
  return rate;
}

/** There and back. */
async function reportUnfolding(page: Page, name: string): Promise<void> {
  const rates = [];
  for (let press = 0; press < 2; press++) {
    await page.getByTestId('unfold').click();
    rates.push(await framesPerSecond(page, PLAY_MS));
  }
  report(`${name}, unfolding`, `${Math.min(...rates).toFixed(0)} fps`, '60 fps', Math.min(...rates) >= 59);
}

/** Holds the die and rocks it, with a move for each frame. In a tall tower the first die is in view only at the start. */
async function reportDragging(page: Page, name: string): Promise<void> {
  await goToStep(page, 1);
  const stage = page.getByTestId('stage');
  const [x = 0, y = 0, width = 0, height = 0] = (await stage.getAttribute('data-die'))?.split(' ').map(Number) ?? [];
  await stage.hover({ position: { x: x + width / 2, y: y + height / 2 } });
  await page.mouse.down();
  const box = await stage.boundingBox();
  const from = { x: (box?.x ?? 0) + x + width / 2, y: (box?.y ?? 0) + y + height / 2 };
  const rate = framesPerSecond(page, PLAY_MS);
  for (const start = performance.now(); performance.now() - start < PLAY_MS; )
    await page.mouse.move(from.x + width * (0.25 + 0.15 * Math.sin(performance.now() / 100)), from.y);
  await page.mouse.up();
  report(`${name}, dragging`, `${(await rate).toFixed(0)} fps`, '60 fps', (await rate) >= 59);
}

async function reportJumps(page: Page, name: string): Promise<void> {
  const times = await timeJumps(page);
  const [first = Number.NaN, ...later] = times;
  const late = times.filter((time) => time >= 16).length;
  const figure = `${ms(median(times))} (first ${ms(first)}, slowest other ${ms(Math.max(...later))}); ${late} of ${JUMPS} over`;
  report(`${name}, going to a step`, figure, 'under 16 ms', late === 0);
}

export async function benchPage(rig: Rig): Promise<void> {
  for (const problem of PROBLEMS) {
    for (const scale of ['original', 'limit'] as const) {
      const name = `${problem} at the ${scale === 'limit' ? '' : 'original '}limits`;
      const page = await rig.open('/#lang=en', installProbe);
      await page.getByTestId('answer').waitFor();
      const opened = await openFile(page, inputFile(problem, scale));
      if (scale === 'limit') reportMs(`${name}, file to answer`, opened, 1000);
      await reportJumps(page, name);

      const rates = [];
      const speeds = await page
        .locator('.controls option')
        .evaluateAll((options) => options.map((option) => option.getAttribute('value') ?? ''));
      for (const speed of speeds) rates.push(await ratePlaying(page, speed));
      const before = await page.evaluate(() => probe.paints);
      await page.waitForTimeout(1000);
      const { idle, bytes } = await page.evaluate(
        (paints) => ({ idle: probe.paints - paints, bytes: probe.memory?.buffer.byteLength ?? Number.NaN }),
        before,
      );
      const figure = `${Math.min(...rates).toFixed(0)} to ${Math.max(...rates).toFixed(0)} fps over ${rates.length} speeds, ${idle} idle paints`;
      report(`${name}, playing`, figure, '60 fps, none idle', Math.min(...rates) >= 59 && idle === 0);
      await reportDragging(page, name);
      if (scale === 'original') await reportUnfolding(page, name);
      if (scale === 'limit') report(`${name}, wasm memory`, megabytes(bytes), 'under 256 MB', bytes < 256e6);
      await page.close();
    }
  }

  const page = await rig.open('/#random=23288-1000-1000-1000000000000000-1', installProbe);
  await page.getByTestId('answer').waitFor();
  await reportJumps(page, '23288 with 10^15 moves');
  await page.close();
  await benchTyping(rig);
}

async function benchTyping(rig: Rig): Promise<void> {
  const page = await rig.open('/#random=14499-20-20-1000-1', installProbe);
  const sizes = await page.getByTestId('input').evaluate(async (area: HTMLTextAreaElement) => {
    const sizes = [];
    for (let edit = 0; edit < 1000; edit++) {
      area.value = area.value.replace(/\d\n$/, `${1 + (edit % 4)}\n`);
      area.dispatchEvent(new Event('input'));
      await new Promise((rendered) => setTimeout(rendered));
      sizes.push(probe.memory?.buffer.byteLength ?? Number.NaN);
    }
    return sizes;
  });
  const [first = 0, last = 0] = [sizes[0], sizes.at(-1)];
  const figure = `${megabytes(first)}, ${megabytes(last)}`;
  report('Typing in the page, memory after 1 and 1,000 edits', figure, 'no growth', last === first);
  await page.close();
}
