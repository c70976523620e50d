import AxeBuilder from '@axe-core/playwright';
import { expect, link, ROLLS, TOWER, test, WALK } from './fixtures';

const STANDARDS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const unfold = (page) => page.locator('details').evaluateAll((folds) => folds.map((fold) => (fold.open = true)));

/** A fragment, and what to do there before looking. */
const SCREENS = [
  [link(ROLLS, '&step=4'), unfold],
  [link(`Title\n${WALK}\n${TOWER}`, '&step=5'), (page) => page.locator('.stage-tools button').last().click()],
  [link(TOWER, '&step=6'), (page) => page.getByTestId('share').click()],
  [link('2 2 1\n1 O'), (page) => page.locator('.tools .popup > button').last().click()],
  ['#random=23288-3-3-1000000000000000-1&step=999999999999999'],
  [
    link(WALK, '&view=predict'),
    (page) =>
      page
        .locator('.quiz > .heading .button')
        .click()
        .then(() => unfold(page)),
  ],
  [link(TOWER, '&view=predict'), (page) => page.getByTestId('choice').first().click()],
  [link(ROLLS, '&view=compose'), (page) => page.getByTestId('add-stop').click()],
  [
    link(ROLLS, '&view=check&mistake=slides&step=2'),
    (page) =>
      page
        .getByTestId('my-output')
        .fill('0')
        .then(() => unfold(page)),
  ],
  [link(ROLLS, '&view=present&step=3'), (page) => page.keyboard.press('a')],
  [link(TOWER, '&view=embed&step=2')],
  ['#lesson=14499&stop=3', (page) => page.locator('.task > .primary').click()],
  ['#lesson=2116&stop=6&view=present'],
];

const sidewaysScroll = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

for (const [device, viewport] of Object.entries({
  desktop: { width: 1280, height: 720 },
  phone: { width: 360, height: 640 },
})) {
  for (const colorScheme of ['light', 'dark']) {
    for (const locale of ['ko', 'en']) {
      test.describe(`${device}, ${colorScheme}, ${locale}`, () => {
        test.use({ viewport, colorScheme, locale, reducedMotion: 'reduce' });

        test('no view has an axe violation or scrolls sideways', async ({ page }) => {
          page.on('dialog', (dialog) => dialog.accept());
          for (const [fragment, prepare] of SCREENS) {
            await page.goto('about:blank');
            await page.goto(fragment);
            await expect(page.locator('html')).toHaveAttribute('lang', locale);
            await page.locator('.stage').first().waitFor();
            await page.waitForLoadState('networkidle');
            await prepare?.(page);
            const { violations } = await new AxeBuilder({ page }).withTags(STANDARDS).setLegacyMode().analyze();
            const found = violations.flatMap(({ id, nodes }) =>
              nodes.map(({ target, failureSummary }) => `${id} ${target} ${failureSummary}`),
            );
            expect.soft(found, fragment).toEqual([]);
            expect.soft(await sidewaysScroll(page), fragment).toBe(0);
          }
        });
      });
    }
  }
}

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('the first screen has the problem, the stage, its numbers and its controls', async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 720 });
    for (const input of [ROLLS, WALK, TOWER]) {
      await page.goto(link(input, '&step=1'));
      await expect(page.getByTestId('step')).toHaveValue('1');
      await expect(page.getByTestId('stage')).toBeInViewport({ ratio: 1 });
      await expect(page.locator('.statement > p')).toBeInViewport({ ratio: 1 });
      for (const id of ['position', 'cell', 'total']) await expect(page.getByTestId(id)).toBeInViewport({ ratio: 1 });
      await expect(page.locator('.controls')).toBeInViewport({ ratio: 1 });
      await page.getByTestId('play').tap();
      await expect(page.getByTestId('step')).toHaveValue('2');
    }
  });

  test('an output line brings the stage into view, and so does a cut link its error', async ({ page }) => {
    await page.goto(link(ROLLS));
    await page.getByTestId('answer').evaluate((answer) => answer.scrollIntoView());
    await page.getByTestId('answer').tap({ position: { x: 60, y: 33 } });
    await expect(page.getByTestId('step')).toHaveValue('2');
    await expect(page.getByTestId('stage')).toBeInViewport({ ratio: 0.99 });
    for (const fragment of ['#s=1.50.H4sI', '#s=1.50.H4sI&view=embed']) {
      await page.goto(fragment);
      await expect(page.getByTestId('error')).toBeInViewport({ ratio: 0.99 });
    }
  });

  test('a swipe rolls the die', async ({ page }) => {
    await page.goto(link('1 2 0 0 0\n0 1\n'));
    await page.getByRole('button', { name: 'Roll by hand' }).tap();
    await expect(page.getByTestId('stage')).toHaveClass('swipes');
    const { y } = await page.getByTestId('stage').boundingBox();
    const session = await page.context().newCDPSession(page);
    for (const [type, touchPoints] of [
      ['touchStart', [{ x: 180, y: y + 60 }]],
      ['touchMove', [{ x: 180, y: y + 140 }]],
      ['touchEnd', []],
    ]) {
      await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await expect(page.getByTestId('input')).toHaveValue('1 2 0 0 1\n0 1\n4\n');
  });
});

test('the sentence is announced', async ({ page }) => {
  await page.goto(link(ROLLS, '&step=3'));
  await expect(
    page.getByRole('region', { name: 'The state at this step' }).locator('[aria-live=polite]'),
  ).toContainText('leads off the map');
});

test('a browser that lacks a feature is told which', async ({ page }) => {
  await page.addInitScript('delete window.DecompressionStream');
  await page.goto('#s=1.66.H4sIAAAAAAAAAysuSS2wNeZ6M6PjzYI5XEYKxgomXIYKhgpGXMZgEgCHiqxYIAAAAA');
  await expect(page.locator('.apology:visible')).toContainText('CompressionStream');
  await expect(page.getByTestId('error')).toHaveCount(0);
});

for (const language of ['ko', 'en']) {
  test(`the header’s problems and actions share a row at every width, in ${language}`, async ({ page }) => {
    await page.goto(link(WALK, `&lang=${language}`));
    for (const width of [360, 390, 430, 780, 920, 1000, 1160, 1240, 1440, 1560]) {
      await page.setViewportSize({ width, height: 800 });
      const problems = await page.locator('.problems').boundingBox();
      const actions = await page.locator('.header .actions').boundingBox();
      expect.soft(Math.abs(actions.y - problems.y), String(width)).toBeLessThan(10);
    }
  });
}
