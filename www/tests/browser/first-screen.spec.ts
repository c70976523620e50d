import { button, expect, expectAnswer, link, ROLLS, TOWER, test, WALK } from './fixtures';

const tabStops = (page) =>
  page.locator('a[href], button, input, select, textarea, summary, [tabindex]').evaluateAll(
    (controls) =>
      controls.filter((control) => {
        const isOnScreen = control.checkVisibility() && control.getBoundingClientRect().top < innerHeight;
        return isOnScreen && control.tabIndex >= 0 && !control.disabled;
      }).length,
  );

for (const [viewport, mostStops, leastDie] of [
  [{ width: 1366, height: 768 }, 27, 110],
  [{ width: 390, height: 720 }, 21, 70],
]) {
  test(`at ${viewport.width} px it says what this is, with a large die and few controls`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.goto('#lang=ko');
    for (const text of ['주사위 놀이터', '코딩 테스트'])
      await expect(page.getByText(text)).toBeInViewport({ ratio: 1 });
    const stage = page.getByTestId('stage');
    for (const problem of ['14499', '2116', '23288']) {
      await page.getByTestId(`problem-${problem}`).click();
      await expect(page.getByTestId(`problem-${problem}`)).toContainText('주사위');
      await expect
        .poll(async () => Number((await stage.getAttribute('data-die'))?.split(' ')[2]))
        .toBeGreaterThanOrEqual(leastDie);
      expect(await tabStops(page), problem).toBeLessThanOrEqual(mostStops);
      const { width, height } = await stage.boundingBox();
      if (viewport.width > 1000)
        expect(width * height, problem).toBeGreaterThan(0.4 * viewport.width * viewport.height);
    }
  });
}

test('Play is on the first screen, and nothing scrolls sideways, at any size', async ({ page }) => {
  for (const language of ['ko', 'en']) {
    for (const input of [ROLLS, WALK, TOWER]) {
      await page.goto(link(input, `&lang=${language}`));
      await expect(page.getByTestId('input')).toHaveValue(input);
      for (const [width, height] of [
        [320, 568],
        [568, 320],
        [844, 390],
        [768, 1024],
        [1000, 640],
      ]) {
        await page.setViewportSize({ width, height });
        await expect(page.getByTestId('play'), `${width} ${language}`).toBeInViewport({ ratio: 0.99 });
        expect(await page.evaluate(() => document.documentElement.scrollWidth), language).toBe(width);
      }
    }
  }
});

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
      await expect(page.locator('.beats p')).toBeInViewport({ ratio: 1 });
      await page.getByTestId('play').tap();
      await expect(page.getByTestId('step')).toHaveValue('2');
    }
  });

  test('every sentence of a step is whole on the first screen', async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 720 });
    for (const input of [ROLLS, WALK, TOWER]) {
      await page.goto(link(input, '&step=2'));
      await expect(page.getByTestId('input')).toHaveValue(input);
      for (const beat of await page.locator('.beats button').all()) {
        await beat.tap();
        await expect(page.locator('.beats p')).toBeInViewport({ ratio: 1 });
      }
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

  test('one tap pastes an input, or opens its field where the clipboard is closed', async ({ page, context }) => {
    await page.goto(link(TOWER));
    await button(page, 'Paste an input').tap();
    await expect(page.getByTestId('input')).toBeFocused();
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.locator('.input-panel').getByRole('button', { name: 'Copy' }).tap();
    await page.getByTestId('problem-14499').tap();
    await button(page, 'Paste an input').tap();
    await expectAnswer(page, '35');
  });
});
