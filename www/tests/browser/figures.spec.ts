import { button, downloaded, expect, link, openFigures, ROLLS, TOWER, test, WALK } from './fixtures';
import { COLOUR_OF, facesIn } from './pictures';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const textsOf = (svg) => [...String(svg).matchAll(/>([^<>\n]+)<\/text>/g)].map(([, text]) => text).join(' ');

async function savePicture(page, fragment, regions) {
  await page.goto(fragment);
  await page.locator('.stage canvas').first().waitFor();
  await openFigures(page);
  const { stills } = await facesIn(page, await downloaded(page, button(page, 'Picture')), 'image/png', regions);
  return stills[0];
}

for (const view of ['watch', 'solve']) {
  test(`the saved picture in ${view} shows the step’s top on the die, and its bottom in the close-up`, async ({
    page,
  }) => {
    const shown = await savePicture(page, link(WALK, `&step=2&view=${view}`), [
      [0, 0, 1, 0.8],
      [0, 0.88, 1, 1],
    ]);
    expect(shown).toEqual([COLOUR_OF[2], COLOUR_OF[5]]);
  });
}

test('a picture of two runs shows each one’s die, and stays in the panel to be kept', async ({ page }) => {
  const fragment = link(WALK, '&step=2&mistake=mirrored-die');
  expect(
    await savePicture(page, fragment, [
      [0, 0.9, 0.5, 1],
      [0.5, 0.9, 1, 1],
    ]),
  ).toEqual([COLOUR_OF[5], COLOUR_OF[2]]);
  await expect(page.getByRole('img', { name: '23288-step-2.png' })).toHaveAttribute('src', /^data:image\/png/);
});

test('a picture of Build shows the die before the roll, with its top in red', async ({ page }) => {
  expect(await savePicture(page, '#view=build', [[0.15, 0.2, 0.35, 0.38]])).toEqual(['red']);
});

// The bottom face at the end of each beat, without repeats. 2116's close-up has it at the left of several faces,
// and has none while a die waits.
for (const [name, input, region, bottoms] of [
  ['14499', ROLLS, [0, 0.75, 0.5, 0.85], ['sky', 'pink', 'cream']],
  ['23288', WALK, [0, 0.75, 0.5, 0.85], [3, 5, 6].map((value) => COLOUR_OF[value])],
  ['2116', TOWER, [0.48, 0.75, 0.55, 0.85], ['none', 'cream', 'none']],
]) {
  test(`a GIF of ${name} loops through its steps, and is small`, async ({ page }) => {
    await page.goto(link(input));
    await openFigures(page);
    await page.getByLabel('To step').fill('4');
    const gif = await downloaded(page, page.getByTestId('save-gif'));
    expect(gif.length).toBeLessThan(1_500_000);
    const { stills, frames, loops } = await facesIn(page, gif, 'image/gif', [region]);
    expect([loops, frames > 4 * stills.length]).toEqual([Number.POSITIVE_INFINITY, true]);
    const shown = stills.flat().filter((colour, index, all) => colour !== all[index - 1]);
    expect(shown.slice(0, 3)).toEqual(bottoms);
    await expect(page.locator('.saved img')).toHaveAttribute('src', /^data:image\/gif/);
  });
}

test('a long run offers a range, and a GIF is cancelled by a click but not by a double one', async ({ page }) => {
  await page.goto('#random=23288-20-20-1000-1&step=500');
  await openFigures(page);
  await expect(page.getByLabel('To step')).toHaveValue('507');
  await page.getByLabel('To step').fill('900');
  await expect(page.getByTestId('save-gif')).toBeDisabled();
  await page.getByLabel('To step').fill('529');
  await page.getByTestId('save-gif').dblclick();
  await expect(page.getByRole('progressbar')).not.toHaveJSProperty('value', 0);
  await button(page, 'Cancel').click();
  await expect(page.getByTestId('save-gif')).toBeEnabled();
});

test('14499’s nets end with the copy', async ({ page }) => {
  await page.goto(link(ROLLS, '&step=1'));
  await openFigures(page);
  const texts = textsOf(await downloaded(page, button(page, 'Save the nets as SVG')));
  expect(texts).toMatch(/Rolling south .*Bottom 0 ← \[4\].* Copy .*Bottom 5 ← Cell/);
});

test('the nets follow the author’s face order, and the table is the one beside the stage', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('dice-playground:v1:first-slot', '1'));
  await page.goto(link(WALK, '&step=1'));
  await openFigures(page);
  const texts = textsOf(await downloaded(page, button(page, 'Save the nets as SVG')));
  expect(texts).toContain('[1] Top 4 ← [4] [6] Bottom 3 ← [3] [2] North 2 [5] South 5');
  const png = await downloaded(page, button(page, 'Save the nets as PNG'));
  const { stills } = await facesIn(page, png, 'image/png', [
    [0, 0.7, 0.5, 0.85],
    [0.5, 0.7, 1, 0.85],
  ]);
  expect(stills).toEqual([[COLOUR_OF[6], COLOUR_OF[3]]]);

  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await button(page, 'Markdown').click();
  const line = async (cells) => `| ${(await cells.allTextContents()).join(' | ')} |`;
  await expect.poll(copied).toContain(await line(page.locator('.step-table th')));
  expect(await copied()).toContain(await line(page.locator('[data-step="1"] td')));
  expect(await copied()).toContain('| 1 | (1, 2) | South | 3 | 2 | 6 | 6 |');
  await button(page, 'HTML').click();
  await expect.poll(copied).toContain('<tr><td>1</td><td>(1, 2)</td>');
});
