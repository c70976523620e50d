import { expect, link, ROLLS, TOWER, test, WALK } from './fixtures';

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
    const net = await dieOn(page);
    expect(net.width / net.height).toBeCloseTo(shape, 1);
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

test('the commands and the towers are one tab stop each, and a double click stays on its command', async ({ page }) => {
  await page.goto('#random=14499-5-5-100-1&step=50');
  await expect(page.locator('.commands [tabindex="0"]')).toHaveCount(1);
  await page.getByTitle(/^Command 53:/).dblclick();
  await expect(page.getByTestId('step')).toHaveValue('53');
  await page.goto(link(TOWER));
  await expect(page.locator('.towers [tabindex="0"]')).toHaveCount(1);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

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
