// One short walk through what differs most between browsers: wasm, the canvas, streams, workers and file://.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { By, Key, until, type WebDriver } from 'selenium-webdriver';

const WAIT_MS = 180_000;

const CASES = [
  { input: '1 5 0 0 4\n0 7 0 0 0\n1 1 1 1\n', answer: '0\n0\n7\n0' },
  { input: '4 5 12\n4 2 2 5 1\n3 2 6 5 5\n3 3 6 6 5\n1 3 4 4 2\n', answer: '112' },
  { input: '6\n4 1 2 5 3 6\n5 1 6 2 4 3\n4 3 6 2 5 1\n5 6 2 3 1 4\n2 3 1 4 6 5\n1 4 6 5 2 3\n', answer: '35' },
] as const;
const [ROLLS, WALK, TOWER] = CASES;

/** The middle of the box that the die is said to be in has a strong colour. */
const SHOWS_A_DIE = `
  const canvas = document.querySelector('[data-testid=stage]');
  if (!canvas?.dataset.die) return false;
  const box = canvas.dataset.die.split(' ').map((length) => (length * canvas.width) / canvas.clientWidth);
  const { data } = canvas.getContext('2d').getImageData(box[0] + box[2] / 4, box[1] + box[3] / 4, box[2] / 2, box[3] / 2);
  let strong = 0;
  for (let at = 0; at < data.length; at += 4) {
    const channels = data.subarray(at, at + 3);
    if (Math.max(...channels) - Math.min(...channels) > 60) strong += 4;
  }
  return strong > data.length / 3;`;

export function checksOf(driver: WebDriver, site: string): Record<string, () => Promise<unknown>> {
  const find = (id: string) => driver.wait(until.elementLocated(By.css(`[data-testid=${id}]`)), WAIT_MS);
  const read = (id: string, property: string) =>
    driver.executeScript<string | null>(`return document.querySelector('[data-testid=${id}]')?.${property}`);

  async function expectThat(id: string, property: string, value: string): Promise<void> {
    const holds = async () => (await read(id, property)) === value;
    // The assertion reports a time-out, with the value that was there.
    await driver.wait(holds, WAIT_MS).catch(() => undefined);
    assert.equal(await read(id, property), value);
  }

  async function visit(address: string): Promise<void> {
    // An address that differs only after the # would not load the page again.
    await driver.get('about:blank');
    await driver.get(address);
  }
  const open = (input: string, rest = '', page = site) =>
    visit(`${page}#lang=en&input=${encodeURIComponent(input)}${rest}`);

  async function expectSolved({ answer }: { answer: string }): Promise<void> {
    await expectThat('answer', 'textContent.trim()', answer);
    await driver.wait(() => driver.executeScript(SHOWS_A_DIE), WAIT_MS, 'the stage shows no die');
  }

  return {
    async 'answers and draws each problem'() {
      for (const known of CASES) {
        await open(known.input, '&step=3');
        await expectSolved(known);
      }
    },

    async 'plays to the end'() {
      await open(ROLLS.input, '&step=2');
      await find('play').click();
      await expectThat('position', 'textContent', '(0, 4)');
    },

    async 'shares a step as a link'() {
      await open(WALK.input);
      await find('step').click();
      await find('step').sendKeys('9', Key.ENTER);
      await expectThat('position', 'textContent', '(3, 2)');
      await find('share').click();
      await driver.wait(() => read('share-link', 'value'), WAIT_MS);
      await visit((await read('share-link', 'value')) as string);
      await expectSolved(WALK);
      assert.equal(await read('total', 'textContent'), '70');
    },

    async 'shows a solution'() {
      await open(TOWER.input, '&view=solve&code=python');
      await expectThat('solution', 'textContent', solution());
    },

    async 'passes that solution in Python'() {
      await open(TOWER.input, '&view=check');
      const paste =
        'arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event("input", { bubbles: true }))';
      await driver.executeScript(paste, await find('code'), solution());
      await find('run-code').click();
      await expectThat('verdict', 'dataset.verdict', 'passed');
    },

    async 'runs from one file'() {
      await open(WALK.input, '', pathToFileURL('dist/dice-playground.html').href);
      await expectSolved(WALK);
    },
  };
}

const solution = () => readFileSync('www/src/problems/stacking/solution/stacking.py', 'utf8');
