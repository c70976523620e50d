import { button, downloaded, expect, link, lookAt, ROLLS, TOWER, test, WALK } from './fixtures';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

for (const view of ['watch', 'solve', 'check', 'predict', 'build', 'compose', 'watch&mistake=turns-inverted']) {
  test(`the saved picture shows the die in ${view}`, async ({ page }) => {
    await page.goto(link(WALK, `&step=2&view=${view}`));
    await page.locator('.stage canvas').first().waitFor();
    await page.getByTestId('share').click();
    const { width, blue } = await lookAt(page, await downloaded(page, button(page, 'Picture')), 'image/png');
    expect(width).toBeGreaterThan(300);
    expect(blue).toBeGreaterThan(500);
  });
}

for (const [name, input] of Object.entries({ ROLLS, WALK, TOWER })) {
  test(`a GIF of ${name} loops, moves and is under 3 MB`, async ({ page }) => {
    await page.goto(link(input));
    await page.getByTestId('share').click();
    const gif = await downloaded(page, page.getByTestId('save-gif'));
    expect(gif.length).toBeLessThan(3_000_000);
    const track = await page.evaluate(async (base64) => {
      const data = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type: 'image/gif' });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
      await decoder.decode({ frameIndex: frameCount - 1 });
      return { frameCount, repetitionCount };
    }, gif.toString('base64'));
    expect(track.repetitionCount).toBe(Number.POSITIVE_INFINITY);
    expect(track.frameCount).toBeGreaterThan(40);
  });
}

test('a long run offers a range, and a GIF can be cancelled', async ({ page }) => {
  await page.goto('#random=23288-20-20-1000-1&step=500');
  await page.getByTestId('share').click();
  await expect(page.getByLabel('To step')).toHaveValue('507');
  await page.getByLabel('To step').fill('900');
  await expect(page.getByTestId('save-gif')).toBeDisabled();
  await page.getByLabel('To step').fill('529');
  await page.getByTestId('save-gif').click();
  await button(page, 'Cancel').click();
  await expect(page.getByTestId('save-gif')).toBeEnabled();
});

test('the nets and the table follow the author’s face order', async ({ page }) => {
  await page.goto(link(WALK, '&step=1'));
  await page.getByText('Use my code’s face order').click();
  await page.getByLabel('Count from dice[1]').check();
  await page.getByTestId('share').click();
  const svg = String(await downloaded(page, button(page, 'Save the nets as SVG')));
  const texts = [...svg.matchAll(/>([^<>\n]+)<\/text>/g)].map(([, text]) => text).join(' ');
  expect(texts).toContain('[1] Top 4 ← [4] [6] Bottom 3 ← [3] [2] North 2 [5] South 5');
  const png = await lookAt(page, await downloaded(page, button(page, 'Save the nets as PNG')), 'image/png');
  expect(png.blue).toBeGreaterThan(500);

  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await button(page, 'Markdown').click();
  await expect.poll(copied).toContain('| Step | dice[1] Top |');
  expect(await copied()).toContain('| 1 | 4 | 2 | 1 | 6 | 5 | 3 | (1, 2) | 2 | South | 2 × 3 = 6 | 6 |');
  await button(page, 'HTML').click();
  await expect.poll(copied).toContain('<tr><td>1</td><td>4</td>');
});
