// What students reach by a QR code, on the smallest phones.
import { button, expect, test } from './fixtures';

test.use({ hasTouch: true, isMobile: true, reducedMotion: 'reduce' });

const WHOLE = { ratio: 0.99 };

/** The ids of the parts that the quiz's footer lies over. */
const underFooter = (page) =>
  page.locator('[data-testid=choice], [data-testid=feedback], [data-testid=stage]').evaluateAll((parts) => {
    const footer = document.querySelector('.quiz-footer').getBoundingClientRect();
    const isUnder = ({ bottom, right }) => bottom > footer.top + 1 && right > footer.left;
    return parts.filter((part) => isUnder(part.getBoundingClientRect())).map(({ dataset }) => dataset.testid);
  });

for (const [width, height] of [
  [320, 568],
  [375, 553],
  [720, 390],
]) {
  test(`at ${width} × ${height} the quiz shows its map, its choices and its explanation`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto('#14499-9');
    for (let question = 1; question <= 4; question++) {
      for (const id of ['choice', 'next']) {
        await expect(page.getByTestId(id).first()).toBeVisible();
        await expect.poll(() => underFooter(page)).toEqual([]);
        await expect(page.getByTestId('stage')).toBeInViewport(WHOLE);
        await page.getByTestId(id).first().tap();
      }
    }
  });
}

test('the longest name of a side keeps clear of its tile’s edges in the quiz', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('#14499-9');
  const spare = await page
    .locator('.prompt [data-name=Bottom]')
    .evaluate((tile) => tile.clientWidth - Number.parseFloat(getComputedStyle(tile, '::before').width));
  expect(spare).toBeGreaterThanOrEqual(2);
});

test('a stop opens on its question, with the search or the lit line under it', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('#23288-6');
  await expect(page.locator('.article h2')).toHaveText(['Count the region with a queue']);
  await expect(page.getByTestId('lesson')).toBeInViewport(WHOLE);
  await page.goto('#14499-8');
  await expect(page.locator('.listing [aria-current]').first()).toBeInViewport(WHOLE);
  await expect(page.getByTestId('lesson')).toBeInViewport(WHOLE);
  expect((await page.getByTestId('solution').boundingBox()).height).toBeGreaterThan(8 * 20);
});

test('a ready lesson that is copied shows its form and its stops', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto('#lesson=23288&stop=0');
  await button(page, 'Edit as my own lesson').tap();
  await expect(page.getByTestId('stop-note')).toBeInViewport(WHOLE);
  await expect(page.locator('.stops > li').first()).toBeInViewport(WHOLE);
});

test('on its side, a phone shows both boards, the total and the paste button', async ({ page }) => {
  await page.setViewportSize({ width: 720, height: 390 });
  await page.goto('#14499-6');
  await expect(page.getByTestId('mistaken-stage')).toBeInViewport({ ratio: 0.95 });
  expect((await page.getByTestId('mistaken-stage').boundingBox()).height).toBeGreaterThan(160);
  await page.goto('#random=23288-20-20-1000-7&step=500');
  await expect(page.getByTestId('total')).toBeInViewport(WHOLE);
  await expect(button(page, 'Paste an input')).toBeInViewport(WHOLE);
});
