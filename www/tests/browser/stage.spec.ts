import { dieOnScreen, expect, goToStep, link, ROLLS, TOWER, test, WALK } from './fixtures';

const picture = (page) => page.getByTestId('stage').evaluate((canvas) => canvas.toDataURL());

async function dieOn(page) {
  const stage = page.getByTestId('stage');
  await expect(stage).toHaveAttribute('data-die', /^(-?\d+ ?){4}$/);
  const [x, y, width, height] = (await stage.getAttribute('data-die')).split(' ').map(Number);
  return { x, y, width, height };
}

test('the die unfolds into its net and folds back, in each problem', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const [input, shape] of [
    [ROLLS, 3 / 4],
    [WALK, 3 / 4],
    [TOWER, 4 / 3],
  ]) {
    await page.goto(link(input, '&step=2'));
    await page.reload();
    const die = await dieOn(page);
    const folded = await picture(page);
    const unfold = page.getByTestId('unfold');
    await unfold.click();
    await expect(unfold).toHaveAttribute('aria-pressed', 'true');
    await expect.poll(() => dieOn(page).then((net) => net.width / net.height)).toBeCloseTo(shape, 1);
    await unfold.click();
    await expect(unfold).toHaveAttribute('aria-pressed', 'false');
    expect([await dieOn(page), (await picture(page)) === folded]).toEqual([die, true]);
  }
});

test('a second press in mid-move folds the die back from there', async ({ page }) => {
  await page.goto(link(WALK, '&step=2'));
  const die = await dieOn(page);
  await page.getByTestId('unfold').click();
  await expect.poll(() => dieOn(page)).not.toEqual(die);
  await page.getByTestId('unfold').click();
  await expect.poll(() => dieOn(page)).toEqual(die);
});

test('the commands are one tab stop, and a double click stays on its command', async ({ page }) => {
  await page.goto('#random=14499-5-5-100-1&step=50&view=solve');
  await expect(page.locator('.commands [tabindex="0"]')).toHaveCount(1);
  await page.getByTitle(/^Command 53:/).dblclick();
  await expect(page.getByTestId('step')).toHaveValue('53');
});

test('a drag, a key and a tap each roll the die, and write its commands', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(link('3 3 0 0 0\n0 1 2\n3 4 5\n6 7 8\n'));
  const { x, y, width } = await dieOnScreen(page);
  for (const reach of [0.3, 0.7]) {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + reach * width, y, { steps: 3 });
    expect((await dieOnScreen(page)).x).toBeGreaterThan(x + 10);
    await page.mouse.up();
  }
  await page.keyboard.press('ArrowDown');
  await expect(page.getByTestId('position')).toHaveText('(1, 1)');
  const there = await dieOnScreen(page);
  await page.mouse.click(there.x - width, there.y);
  await expect(page.getByTestId('input')).toHaveValue(/\n1 4 2\n$/);
});

test('a first visit shows a hand on the die, once', async ({ page }) => {
  await page.goto('');
  await expect(page.locator('.push-hint')).toBeAttached();
  await page.reload();
  await dieOnScreen(page);
  await page.evaluate(() => new Promise((later) => setTimeout(later, 300)));
  await expect(page.locator('.push-hint')).toHaveCount(0);
});

test('in a quiz the stage answers to nothing', async ({ page }) => {
  await page.goto(link(TOWER, '&view=predict'));
  await page.getByTestId('choice').first().waitFor();
  const { x, y } = await dieOnScreen(page);
  const before = await picture(page);
  await page.mouse.click(x + 600, y);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 150, y, { steps: 3 });
  await page.mouse.up();
  expect(await picture(page)).toBe(before);
});

test('the table follows the step with few rows, scrolls, and stays put under a double click', async ({ page }) => {
  await page.goto('#random=14499-20-20-1000000-1&step=5');
  const row = (step) => page.locator(`[data-testid=step-row][data-step="${step}"]`);
  await goToStep(page, 765_432);
  await expect(row(765_432)).toBeInViewport({ ratio: 0.99 });
  expect(await page.getByTestId('step-row').count()).toBeLessThan(40);
  await row(765_436).dblclick();
  await expect(page.getByTestId('step')).toHaveValue('765436');
  const total = await page.getByTestId('total').textContent();
  await page.locator('.step-table').evaluate((table) => table.scrollBy(0, -2000));
  await expect(row(765_436)).toHaveCount(0);
  await expect(page.getByTestId('total')).toHaveText(total);
  await page.keyboard.press('End');
  await expect(row(1_000_000)).toBeInViewport({ ratio: 0.9 });
});

test('the table’s current row follows the beat, and scripts get the step’s end', async ({ page }) => {
  await page.goto(link(WALK, '&step=1&beat=0'));
  const total = page.locator('[data-testid=step-row][aria-current=step] td').last();
  await expect(total.locator('[aria-hidden]')).toHaveText('0');
  await expect(total.getByTestId('total')).toHaveText('6');
});

test('a row keeps its number while its die is still being placed', async ({ page }) => {
  await page.goto(link(TOWER, '&step=4&beat=0'));
  await expect(page.locator('[data-testid=step-row][aria-current=step] td').first()).toHaveText('4');
});

test('a hidden answer is not in the table', async ({ page }) => {
  await page.goto(link(WALK, '&step=2&answer=hidden'));
  await expect(page.getByTestId('step-row').last()).toHaveText('12');
});

test('the whole map shows the path and the loop while the stage is cropped, and not once all fits', async ({
  page,
}) => {
  await page.goto('#random=23288-20-20-1000-7&step=3');
  const map = page.getByTestId('whole-map');
  await expect(map.locator('.path')).toHaveAttribute('points', /^0,0 1,0( \d+,\d+){2}$/);
  await expect(map.locator('.loop')).toHaveAttribute('points', /^(\S+) .* \1$/);
  await expect(page.getByRole('figure')).toHaveText('Cycle');
  for (let press = 0; press < 8; press++) await page.getByTestId('stage').press('-');
  await expect(map).toHaveCount(0);
  for (let press = 0; press < 2; press++) await page.getByTestId('stage').press('+');
  await expect(map).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  test('a finger on the die rolls it, and does not scroll', async ({ page }) => {
    await page.goto(link(ROLLS, '&step=1'));
    const { x, y } = await dieOnScreen(page);
    const session = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', [{ x, y }]);
    for (let move = 1; move <= 10; move++) await touch('touchMove', [{ x, y: y - 6 * move }]);
    await touch('touchEnd', []);
    await expect(page.getByTestId('position')).toHaveText('(0, 2)');
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test('a scroll that starts on the stage leaves the camera alone', async ({ page }) => {
    await page.goto(link(WALK));
    const die = await dieOn(page);
    const { x, y } = await page.getByTestId('stage').boundingBox();
    const session = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', [{ x: x + 200, y: y + 200 }]);
    for (let move = 1; move <= 20; move++) await touch('touchMove', [{ x: x + 200 + 2 * move, y: y + 200 - 7 * move }]);
    await touch('touchEnd', []);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await dieOn(page)).toEqual(die);
  });
});
