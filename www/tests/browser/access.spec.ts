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
        .locator('.quiz-footer > button:first-of-type')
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
  [link(WALK, '&view=solve&step=2'), (page) => page.locator('.search-buttons button').click()],
  [link(TOWER, '&view=solve&step=6')],
  [link(ROLLS, '&view=solve&step=2&code=java')],
  [link(TOWER, '&view=embed&step=2')],
  ['#lesson=14499&stop=3', (page) => page.locator('.task > .primary').click()],
  ['#lesson=23288&stop=0'],
  ['#lesson=23288-demo&stop=3'],
  [link(WALK, '&view=check')],
  ['#lesson=2116&stop=6&view=present'],
];

const sidewaysScroll = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

/** Between them, the two have each size, theme and language. */
const DEVICES = [
  { viewport: { width: 1280, height: 720 }, colorScheme: 'light', locale: 'ko' },
  { viewport: { width: 360, height: 640 }, colorScheme: 'dark', locale: 'en' },
];

for (const [index, [fragment, prepare]] of SCREENS.entries()) {
  for (const device of DEVICES) {
    test.describe(`screen ${index + 1} at ${device.viewport.width} px`, () => {
      test.use({ ...device, reducedMotion: 'reduce' });

      test('has no axe violation, and scrolls sideways at neither size', async ({ page }) => {
        page.on('dialog', (dialog) => dialog.accept());
        await page.goto(fragment, { waitUntil: 'networkidle' });
        await prepare?.(page);
        const { violations } = await new AxeBuilder({ page }).withTags(STANDARDS).setLegacyMode().analyze();
        const found = violations.flatMap(({ id, nodes }) =>
          nodes.map(({ target, failureSummary }) => `${id} ${target} ${failureSummary}`),
        );
        expect(found, fragment).toEqual([]);
        for (const { viewport } of DEVICES) {
          await page.setViewportSize(viewport);
          expect(await sidewaysScroll(page), `${viewport.width} px: ${fragment}`).toBe(0);
        }
      });
    });
  }
}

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
