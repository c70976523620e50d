// A Java program's round trip: from the page to a real javac, and back.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { runInIde } from '../../../checker/tests/java/ide';
import { button, downloaded, expect, inProject, link, test, WALK } from './fixtures';

const RIGHT = readFileSync(inProject('checker/tests/java/programs/Scoring.java'), 'utf8');
const WRONG = RIGHT.replace('bottom = south; south = old', 'bottom = south; south = top');
const FAULTY_LINE = RIGHT.split('\n').findIndex((line) => line.includes('case SOUTH')) + 1;
const MY_CODE = link(WALK, '&view=check');

async function checkInIde(page, source) {
  await page.getByTestId('code').fill(source);
  await page.getByTestId('run-code').click();
  const file = page.getByTestId('check-file');
  return runInIde(await file.getAttribute('data-name'), await file.inputValue());
}

test('a wrong program gets its line after a reload, and a cut or old result says so', async ({ page }) => {
  test.slow();
  const result = page.getByTestId('check-result');
  await page.goto(MY_CODE);
  const printed = await checkInIde(page, WRONG);
  const saved = await downloaded(page, button(page, 'Save as a file'));
  expect(String(saved)).toBe(await page.getByTestId('check-file').inputValue());
  await page.reload();

  await result.fill(printed.slice(200));
  await expect(page.getByText('The result is cut short')).toBeVisible();
  await result.fill(printed);
  await expect(page.getByTestId('verdict')).toHaveAttribute('data-verdict', 'wrong');
  await expect(result).toHaveValue('');
  await expect(page.getByTestId('first-wrong')).toContainText(new RegExp(`die\\.south.*Line ${FAULTY_LINE}`));
  await expect(page.locator('.code-editor .faulty')).toContainText('case SOUTH');
  await expect(page.getByTestId('own-line')).toHaveAttribute('data-line', String(FAULTY_LINE));

  await page.getByTestId('code').fill(RIGHT);
  await page.getByTestId('run-code').click();
  await result.fill(printed);
  await expect(page.getByText('other code than the editor’s')).toBeVisible();
});

test('a right program passes from the one file, with no network', async ({ page, context }) => {
  test.slow();
  await context.setOffline(true);
  await page.goto(pathToFileURL(inProject('dist/dice-playground.html')).href + MY_CODE);
  const printed = await checkInIde(page, RIGHT);
  await page.getByTestId('check-result').fill(printed);
  await expect(page.getByTestId('verdict')).toHaveAttribute('data-verdict', 'passed');
  await page.getByTestId('next-line').click();
  await expect(page.getByTestId('variable').first()).toBeVisible();
});
