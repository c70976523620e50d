import { gzipSync } from 'node:zlib';
import { firstLoadBytes } from '../../../tools/build/site';
import { button, expect, faces, goToStep, link, ROLLS, TOWER, test, useTool, WALK } from './fixtures';

const picture = (page) => page.getByTestId('stage').evaluate((canvas) => canvas.toDataURL());

test('a first visit says what the problem asks, and plays its example', async ({ page }) => {
  await page.goto('');
  await expect(page.locator('.statement')).toContainText('total score');
  await expect(page.getByTestId('play')).toHaveAccessibleName('Pause');
  const start = await picture(page);
  await page.getByLabel('Speed').selectOption('100');
  await expect(page.getByTestId('step')).toHaveValue('12');
  await expect(page.getByTestId('play')).toHaveAccessibleName('Play');
  expect(await picture(page)).not.toBe(start);
});

test('the first view fetches no more than the build has counted', async ({ page }) => {
  const bodies = [];
  page.on('response', (response) => bodies.push(response.body()));
  await page.goto('#lang=ko', { waitUntil: 'networkidle' });
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(firstLoadBytes());
});

test('position, cell and total are filled at the start and at a wall', async ({ page }) => {
  for (const [fragment, ...values] of [
    [link(ROLLS), '(0, 2)', '0', '0'],
    [link(ROLLS, '&step=3'), '(0, 2)', '0', '2'],
    [link(WALK), '(1, 1)', '4', '0'],
    [link(WALK, '&step=1'), '(1, 2)', '2', '6'],
  ]) {
    await page.goto(fragment);
    await expect(page.getByTestId(/^(position|cell|total)$/)).toHaveText(values);
  }
});

test('a plain link opens paused at its step, in its language', async ({ page }) => {
  await page.goto(link(WALK, '&step=2&lang=ko'));
  await expect(page.getByTestId('step')).toHaveValue('2');
  expect(await faces(page)).toEqual(['2', '5', '3', '4', '1', '6']);
  await expect(page.locator('.beats')).toContainText('바닥면 5 > 칸 2: 시계 방향으로 돌아 서쪽을 향합니다.');
  await button(page, 'English').click();
  await expect(page.locator('.beats')).toContainText('Bottom 5 > cell 2: turn clockwise, to head west.');
});

test('keys move through the steps, but not while typing', async ({ page }) => {
  const step = page.getByTestId('step');
  await page.goto(link(WALK));
  await expect(step).toHaveValue('0');
  for (const [key, expected] of [
    ['ArrowRight', 1],
    ['ArrowRight', 2],
    ['ArrowLeft', 1],
    ['End', 12],
    ['ArrowRight', 12],
    ['Home', 0],
  ]) {
    await page.keyboard.press(key);
    await expect(step).toHaveValue(String(expected));
  }
  await page.keyboard.press(' ');
  await expect(page.getByTestId('play')).toHaveAccessibleName('Pause');
  await goToStep(page, 5);
  await page.getByTestId('input').press('ArrowRight');
  await expect(step).toHaveValue('5');
  await page.getByTestId('input').press('End');
  await page.keyboard.press(' ');
  await expect(page.getByTestId('play')).toHaveAccessibleName('Play');
});

test('a row or an output line leads to its step', async ({ page }) => {
  await page.goto(link(ROLLS));
  await page.getByTestId('step-row').nth(5).click();
  await expect(page.getByTestId('step')).toHaveValue('5');
  // The third command is ignored, so the third line is the fourth command's.
  await page.getByTestId('answer').click({ position: { x: 60, y: 55 } });
  await expect(page.getByTestId('step')).toHaveValue('4');
});

test('any of the six towers can be picked, by its number or in the chart', async ({ page }) => {
  await page.goto(link(TOWER, '&step=6'));
  const stage = page.getByTestId('stage');
  await expect(stage).toHaveAttribute('data-die', /./);
  await stage.press('2');
  await expect(page.getByTestId('total')).toHaveText('33');
  const { width, height } = await stage.boundingBox();
  await stage.click({ position: { x: width * 0.94, y: height / 2 } });
  await expect(page.getByTestId('total')).toHaveText('32');
  await goToStep(page, 1);
  await expect(page.getByTestId('face-bottom')).toHaveText('6');
  await expect(page.getByTestId('face-south')).toHaveText('5');
});

test('10^15 moves show their cycle, and any step', async ({ page }) => {
  await page.goto(link('4 4 1000000000000000\n1 2 4 4\n3 2 5 1\n3 6 5 1\n2 6 6 3', '&step=15'));
  await expect(page.locator('.cycle')).toContainText('From step 2 on, the walk repeats every 16 moves.');
  const early = await faces(page);
  await goToStep(page, 10 ** 15 - 1);
  await expect(page.getByTestId('step')).toHaveValue('999999999999999');
  expect(await faces(page)).toEqual(early);
});

test('dragging orbits, and reset brings the view back', async ({ page }) => {
  await page.goto(link(WALK));
  await page.getByTestId('stage').hover();
  const home = await picture(page);
  await page.mouse.down();
  await page.mouse.move(900, 300, { steps: 3 });
  await page.mouse.up();
  expect(await picture(page)).not.toBe(home);
  await useTool(page, 'Reset the view');
  expect(await picture(page)).toBe(home);
});

test('with reduced motion, a roll has no frames in between', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(link(WALK, '&view=present'));
  await page.getByLabel('Speed').selectOption('0.5');
  await button(page, 'Leave').waitFor();
  await page.keyboard.press('PageDown');
  await expect(page.getByTestId('step')).toHaveValue('1');
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const early = await picture(page);
  await page.keyboard.press('PageDown');
  await page.keyboard.press('PageUp');
  expect(await picture(page)).toBe(early);
});
