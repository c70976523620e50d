import { button, expect, link, TOWER, test, WALK } from './fixtures';

test('a command is gone to once, however it is clicked', async ({ page }) => {
  await page.goto('#random=14499-9-9-1000-1&step=300');
  await page.getByTitle(/^Command 304/).dblclick();
  await expect(page.getByTestId('step')).toHaveValue('304');
});

test('after a click on any button, Space plays', async ({ page }) => {
  for (const name of ['Bottom 2', 'Next step', 'Understand', '2116 Stacking dice']) {
    await page.goto('about:blank');
    await page.goto(link(TOWER));
    await page.getByRole('button', { name }).click();
    await page.keyboard.press(' ');
    await expect(page.getByTestId('play'), name).toHaveAccessibleName('Pause');
  }
});

test('a keyboard user’s Space presses the focused button', async ({ page }) => {
  await page.goto(link(WALK));
  await button(page, 'Go to the end').focus();
  await page.keyboard.press(' ');
  await expect(page.getByTestId('step')).toHaveValue('12');
});

test('Escape in the step field applies nothing', async ({ page }) => {
  await page.goto(link(WALK, '&step=2'));
  await page.getByTestId('step').fill('9');
  await page.keyboard.press('Escape');
  await expect(page.getByTestId('step')).toHaveValue('2');
});

test('arrow keys in a face-order list swap only the two faces', async ({ page }) => {
  await page.goto(link(WALK));
  await page.getByText('Use my code’s face order').click();
  await page.getByLabel('dice[0]').focus();
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'Tab']) await page.keyboard.press(key);
  const order = await page.locator('.face-order select').evaluateAll((lists) => lists.map(({ value }) => value));
  const first = ['top', 'north', 'east', 'west', 'south', 'bottom'];
  expect(order.filter((face, slot) => face !== first[slot])).toHaveLength(2);
});
