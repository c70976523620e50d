import { strFromU8, unzipSync } from 'fflate';
import { button, cases, downloaded, expect, expectAnswer, link, ROLLS, TOWER, test } from './fixtures';

test('names each known mistake from its output, and accepts the right one', async ({ page }) => {
  const diagnosis = page.getByTestId('diagnosis');
  await page.goto('#view=check');
  for (const { id, input, correct, mistaken } of cases('mistakes')) {
    await page.getByTestId('input').fill(input);
    await page.getByTestId('my-output').fill(mistaken);
    await expect(diagnosis).toHaveAttribute('data-mistakes', id);
    await expect(diagnosis).toHaveAttribute('data-match', 'false');
    await page.getByTestId('my-output').fill(`${correct.replaceAll('\n', ' \n')}\n\n`);
    await expect(diagnosis).toHaveAttribute('data-match', 'true');
  }
});

test('marks the first line that differs, and goes to the command that printed it', async ({ page }) => {
  await page.goto(link(ROLLS, '&view=check'));
  await page.getByTestId('my-output').fill('0\n0\n77');
  await expect(page.locator('.check-panel .faulty')).toHaveAttribute('data-number', '3');
  await expect(page.getByTestId('step')).toHaveValue('4');
  await expect(page.getByTestId('diagnosis')).toContainText('None of the mistakes');
});

test('several matches can be told apart, and each watched from where it goes wrong', async ({ page }) => {
  const diagnosis = page.getByTestId('diagnosis');
  await page.goto(link(TOWER, '&view=check'));
  await page.getByTestId('my-output').fill('36');
  await expect(diagnosis).toHaveAttribute('data-mistakes', 'opposites-sum-7 pairs-reversed pairs-plus-3');
  await button(page, 'Watch side by side').first().click();
  await expect(page.getByTestId('mistaken-stage')).toBeVisible();
  await expect(page.getByTestId('step')).toHaveValue('1');

  await button(page, 'Load a small input that tells them apart').click();
  await expect(page.getByTestId('input')).not.toHaveValue(TOWER);
  await expect(page.getByTestId('my-output')).toHaveValue('');
});

test('a mistake can be linked to by its id alone', async ({ page }) => {
  await page.goto('#mistake=bounce-forgotten');
  await expect(page.getByRole('heading', { name: 'The bounce is forgotten' })).toBeVisible();
  await expect(page.locator('.comparison-note')).toContainText(
    `First goes wrong at step ${await page.getByTestId('step').inputValue()}.`,
  );
});

test('above the stated size, the output is judged and mistakes are left out', async ({ page }) => {
  await page.goto('#random=2116-0-0-10001-1&view=check');
  await page.getByTestId('my-output').fill('1');
  await expect(page.getByTestId('diagnosis')).toContainText('more than 10,000 steps');
});

test('the test set downloads as NAME.in and NAME.out', async ({ page }) => {
  await page.goto(link(ROLLS, '&view=check'));
  const files = unzipSync(await downloaded(page, button(page, 'Download the test set')));
  const inputs = Object.keys(files).filter((name) => name.endsWith('.in'));
  expect(inputs).toContain('11-one-cell-no-output.in');
  for (const name of inputs) {
    await page.getByTestId('input').fill(strFromU8(files[name]));
    await expectAnswer(page, strFromU8(files[name.replace('.in', '.out')]).trimEnd());
  }
});
