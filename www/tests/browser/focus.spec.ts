import { button, expect, goToStep, link, TOWER, test, WALK } from './fixtures';

test('after a click on any button, Space plays', async ({ page }) => {
  for (const name of ['Next step', 'Understand', '2116 Stacking dice']) {
    await page.goto('about:blank');
    await page.goto(link(TOWER));
    await page.getByRole('button', { name }).click();
    await page.keyboard.press(' ');
    await expect(page.getByTestId('play'), name).toHaveAccessibleName('Pause');
  }
});

test('a keyboard user’s Space presses the focused button', async ({ page }) => {
  await page.goto(link(WALK));
  await button(page, 'Next step').focus();
  await page.keyboard.press(' ');
  await expect(page.getByTestId('step')).toHaveValue('1');
});

test('a step that is no number is refused in words', async ({ page }) => {
  await page.goto(link(WALK, '&step=2'));
  await goToStep(page, 'abc');
  await expect(page.getByRole('alert')).toHaveText('Enter a number from 0 to 12.');
  await expect(page.getByTestId('step')).toHaveValue('abc');
});

test('arrow keys move within the row of problems, and not through the steps', async ({ page }) => {
  await page.goto(link(WALK));
  await page.getByTestId('problem-23288').focus();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByTestId('step')).toHaveValue('0');
  await page.keyboard.press('Enter');
  await expect(page).toHaveTitle('2116 Stacking dice · Dice Playground');
});

test('Escape in the step field applies nothing', async ({ page }) => {
  await page.goto(link(WALK, '&step=2'));
  await page.getByTestId('step').fill('9');
  await page.keyboard.press('Escape');
  await expect(page.getByTestId('step')).toHaveValue('2');
});
