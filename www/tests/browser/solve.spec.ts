import { readFileSync } from 'node:fs';
import { button, expect, goToStep, inProject, link, ROLLS, shareLink, TOWER, test, WALK } from './fixtures';

const CODETREE = '4 10\n4 2 2 5\n3 2 6 5\n3 3 6 6\n1 3 4 4\n';

const solve = (input, rest = '') => link(input, `&view=solve${rest}`);
const file = (path) => readFileSync(inProject(`www/src/problems/${path}`), 'utf8').replace(/\r| +(#|\/\/) @.*/g, '');
const line = (page, text) => page.getByTestId('solution').locator('> *', { hasText: text });
const lit = (page) => page.getByTestId('solution').locator('[aria-current]');

async function expectValues(page, values) {
  const shown = () =>
    page
      .locator('.variables dl > div')
      .evaluateAll((pairs) => pairs.map((pair) => [...pair.children].map((part) => part.textContent)));
  await expect.poll(async () => Object.fromEntries(await shown())).toEqual(values);
}

test.use({ reducedMotion: 'reduce' });

test('the code is hidden until asked for, is the file without its tags, and can be copied and linked to', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(solve(ROLLS));
  await expect(page.locator('.article figure')).toHaveCount(5);
  await expect(page.getByTestId('solution')).toHaveCount(0);

  await button(page, 'Show the code').click();
  expect(await page.getByTestId('solution').textContent()).toBe(file('copying/solution/copying.py'));
  await button(page, 'C++').click();
  await button(page, 'Copy').last().click();
  const program = file('copying/solution/main.cpp');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(program);

  const address = await shareLink(page);
  await page.goto('about:blank');
  await page.goto(address);
  expect(await page.getByTestId('solution').textContent()).toBe(program);

  await page.getByTestId('problem-2116').click();
  await expect(page.getByTestId('solution')).toHaveCount(0);
  await button(page, 'C++').click();
  await expect.poll(() => page.getByTestId('solution').textContent()).toBe(file('stacking/solution/main.cpp'));
});

test('each beat lights its lines and shows their values, forwards and backwards', async ({ page }) => {
  await page.goto(solve(ROLLS, '&code=python'));
  await expect(lit(page).last()).toHaveText('dice = [0] * 6');

  await page.keyboard.press('ArrowRight');
  await expect(line(page, 'dice = roll')).toHaveAttribute('aria-current');
  await expectValues(page, { d: '4 ↓', x: '1', y: '2', dice: '[0, 0, 0, 0, 0, 0]' });
  await page.keyboard.press('ArrowRight');
  const copying = ['if board[x][y] == 0:', 'dice[BOTTOM] = board[x][y]', 'board[x][y] = 0'];
  await expect(lit(page)).toHaveText(copying);
  await page.keyboard.press('ArrowRight');
  await expect(lit(page)).toHaveText(['print(dice[TOP])']);

  await page.keyboard.press('ArrowLeft');
  await expect(lit(page)).toHaveText(copying);
  await expectValues(page, { 'board[x][y]': '0', 'dice[BOTTOM]': '5' });
});

test('a line leads to the next beat that runs it, by mouse or keyboard, or says that none does', async ({ page }) => {
  await page.goto(solve(ROLLS, '&code=java'));
  await line(page, 'continue').click();
  await expect(page.getByTestId('step')).toHaveValue('3');
  await expect(line(page, 'continue')).toHaveAttribute('aria-current');

  await page.getByTestId('solution').focus();
  for (let presses = 0; presses < 6; presses++) await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('step')).toHaveValue('4');
  await expect(line(page, 'x = nx')).toHaveAttribute('aria-current');

  await page.goto(solve('1 2 0 0 1\n0 3\n1\n', '&code=python'));
  await line(page, 'continue').click();
  await expect(page.locator('.variables')).toContainText('never happens');
  await expect(page.getByTestId('step')).toHaveValue('0');
});

test('the line that prints in 2116 comes after the sixth tower', async ({ page }) => {
  await page.goto(solve(TOWER, '&code=python'));
  await line(page, 'print(best)').click();
  await expect(page.getByTestId('step')).toHaveValue('6');
  await expect(page).toHaveURL(/tower=6/);
  const best = await page.locator('.variables dd').last().textContent();
  await button(page, 'Understand').click();
  await expect(page.getByTestId('answer')).toHaveText(best);
});

test('the region’s search goes cell by cell, and back', async ({ page }) => {
  await page.goto(solve(WALK, '&code=python'));
  await line(page, 'c = bfs').click();
  await button(page, 'Search cell by cell').dblclick();
  await expectValues(page, { size: '0', q: '[(1, 2)]' });
  await button(page, 'Next cell').click();
  await expectValues(page, { cx: '1', cy: '2', size: '1', q: '[(1, 3), (2, 2)]' });
  await expect(line(page, 'q.append')).toHaveAttribute('aria-current');
  await page.keyboard.press('ArrowRight');
  await expectValues(page, { cx: '1', cy: '3', size: '2', q: '[(2, 2)]' });
  await expect(line(page, 'q.append')).not.toHaveAttribute('aria-current');
  await page.keyboard.press('ArrowLeft');

  await button(page, 'Idea').click();
  await expect(page.locator('.queue .counted')).toHaveText(['(1, 2)']);
  await expect(page.locator('.queue .waiting')).toHaveText(['(1, 3)', '(2, 2)']);
  await button(page, 'Python').click();
  for (let cells = 0; cells < 3; cells++) await button(page, 'Next cell').click();
  await expectValues(page, { b: '2', c: '3', total: '6' });
});

test('the code fits the edition on screen, and says when the input is past the limits', async ({ page }) => {
  await page.goto(solve(CODETREE, '&code=python'));
  await expect(page.getByTestId('solution')).toContainText('n, k = map');
  await expect(page.locator('.program .note')).toContainText('Codetree');

  await page.goto('#random=23288-60-60-1000000000000000-1&view=solve&code=cpp');
  await expect(page.locator('.program .note')).toContainText('past the problem’s limits');
  await line(page, 'cout').click();
  await expect(page.getByTestId('step')).toHaveValue('1000000000000000');
});

test('an input that cannot be read leaves the idea and the code, with nothing lit', async ({ page }) => {
  await page.goto(solve('2 2 1\n1 x\n2 2'));
  await expect(page.getByTestId('error')).toBeVisible();
  await button(page, 'Java').click();
  await line(page, 'q.poll').click();
  await expect(lit(page)).toHaveCount(0);
});

test('a mistake stays off the stage here, and is still there on the way back', async ({ page }) => {
  await page.goto(solve(ROLLS, '&mistake=slides&step=2'));
  await expect(page.getByTestId('stage')).toBeVisible();
  await expect(page.getByTestId('mistaken-stage')).toHaveCount(0);
  await button(page, 'Understand').click();
  await expect(page.getByTestId('mistaken-stage')).toBeVisible();
});

test('the array’s slots are moved by a drag or by the keyboard, and Solve’s figures follow their order', async ({
  page,
}) => {
  await page.goto(link(ROLLS, '&step=1'));
  await button(page, 'dice[5] Bottom').dragTo(button(page, 'dice[0] Top'));
  await button(page, 'dice[1] Top').focus();
  for (const key of ['Enter', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await button(page, 'Count from 1').click();
  await button(page, 'Solve').click();
  await page.reload();
  await expect(page.locator('.array span')).toHaveText(['Bottom', 'North', 'Top', 'East', 'West', 'South']);
  await expect(page.locator('.assignments')).toContainText('dice[3] = old[2]');
  await expect(page.locator('.branches')).toContainText('board[x][y] = dice[1]');
  await button(page, 'Build the roll yourself').click();
  await expect(page.locator('.assignment').first()).toContainText('dice[1]Bottom');
});

test('a phone goes beat by beat, and has a speed and a long timeline', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('#random=23288-20-20-1000-7&step=500&view=solve');
  await button(page, 'Previous rule').click();
  await expect(page).toHaveURL(/beat=/);
  await expect(page.getByLabel('Speed')).toBeInViewport();
  expect((await page.getByLabel('Timeline').boundingBox()).width).toBeGreaterThan(300);
});

test('Try it yourself fills in the reading, and never over the learner’s own code', async ({ page }) => {
  await page.goto(solve(TOWER));
  await button(page, 'Try it yourself').click();
  await expect(page.getByTestId('code')).toHaveValue(/^n = int\(input\(\)\)$/m);

  await page.getByTestId('code').fill('print(36)');
  await button(page, 'Solve').click();
  await button(page, 'Try it yourself').click();
  await expect(page.getByTestId('code')).toHaveValue('print(36)');
});

for (const [locale, colorScheme, viewport] of [
  ['en', 'dark', { width: 360, height: 640 }],
  ['ko', 'light', { width: 720, height: 360 }],
  ['ko', 'dark', { width: 1024, height: 640 }],
]) {
  test.describe(`${locale}, ${colorScheme}, ${viewport.width} px`, () => {
    test.use({ locale, colorScheme, viewport });

    test('the stage stays in view with the idea’s end and with the lit lines', async ({ page }) => {
      await page.goto(solve(WALK));
      await page.locator('.article footer button').last().scrollIntoViewIfNeeded();
      await expect(page.getByTestId('stage')).toBeInViewport({ ratio: 0.99 });
      await page.locator('.article footer button').last().click();
      await goToStep(page, 12);
      await expect(line(page, 'print(total)')).toBeInViewport({ ratio: 0.9 });
      await expect(page.getByTestId('stage')).toBeInViewport({ ratio: 0.99 });
      await expect(page.locator('.variables')).toBeInViewport({ ratio: 0.99 });
    });
  });
}
