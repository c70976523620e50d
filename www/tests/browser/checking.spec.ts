import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { button, cases, downloaded, expect, expectAnswer, link, ROLLS, TOWER, test, WALK } from './fixtures';
import { changed, SCORING } from './programs';

const checking = (input) => link(input, '&view=check');
const printedBy = (program, input) => execFileSync('python3', ['-c', program], { input, encoding: 'utf8' });

test('an output gets its guess, and a right one proves one input and is offered the next trap', async ({ page }) => {
  const diagnosis = page.getByTestId('diagnosis');
  const { id, input, correct, mistaken } = cases('mistakes').find(({ id }) => id === 'turns-inverted');
  await page.goto(checking(input));
  await page.getByTestId('my-output').fill(mistaken);
  await expect(diagnosis).toHaveAttribute('data-mistakes', id);
  await expect(diagnosis).toHaveAttribute('data-match', 'false');
  await expect(diagnosis).toContainText('A guess');
  await page.getByTestId('my-output').fill(`${correct} \n\n`);
  await expect(diagnosis).toHaveAttribute('data-match', 'true');
  await expect(diagnosis).toContainText('proves this one input');

  await page.getByRole('button', { name: 'Try the next trap (1 of' }).click();
  await expect(page.getByTestId('input')).not.toHaveValue(input);
  await expect(page.getByTestId('my-output')).toHaveValue('');
});

test('marks the first line that differs, and goes to the command that printed it', async ({ page }) => {
  await page.goto(checking(ROLLS));
  await page.getByTestId('my-output').fill('0\n0\n77');
  await expect(page.locator('.output-panel .faulty')).toHaveAttribute('data-number', '3');
  await expect(page.getByTestId('step')).toHaveValue('4');
});

test('an output goes with its input, and comes back with it', async ({ page }) => {
  await page.goto(checking(ROLLS));
  await page.getByTestId('my-output').fill('77');
  await page.getByTestId('input').fill(ROLLS.replace('4 9', '5 9'));
  await expect(page.getByTestId('my-output')).toHaveValue('');
  await expect(page.getByTestId('diagnosis')).toBeHidden();
  await page.getByTestId('undo').click();
  await expect(page.getByTestId('my-output')).toHaveValue('77');
});

test('debug prints are set aside, in a paste and in a link', async ({ page }) => {
  const chatty = changed(
    SCORING,
    'print(total)',
    '    print("score:", total)\n    print(d, x, y, *dice)\nprint(total)',
  );
  await page.goto(checking(WALK));
  await page.getByTestId('my-output').fill(printedBy(chatty, WALK));
  await expect(page.getByTestId('diagnosis')).toContainText('Right answer, among other lines');

  const mirrored = printedBy(changed(chatty, '[1, 2, 3, 4, 5, 6]', '[1, 5, 3, 4, 2, 6]'), WALK);
  await page.goto(`${checking(WALK)}&output=${encodeURIComponent(mirrored)}&step=7`);
  await expect(page.getByTestId('diagnosis')).toHaveAttribute('data-mistakes', 'mirrored-die');
  await expect(page.getByTestId('first-wrong')).toBeHidden();
});

test('several matches can be told apart, and each watched from where it goes wrong', async ({ page }) => {
  await page.goto(checking(TOWER));
  await page.getByTestId('my-output').fill('36');
  await expect(page.getByTestId('diagnosis')).not.toContainText('add up to 7');
  await page.goto(checking(WALK.replace('4 5 12', '4 5 5')));
  await page.getByTestId('my-output').fill('48');
  await expect(page.getByTestId('diagnosis')).toHaveAttribute('data-mistakes', 'mirrored-die west-rolls-east');
  await button(page, 'Watch side by side').first().click();
  await expect(page.getByTestId('mistaken-stage')).toBeVisible();

  await button(page, 'Load a small input that tells them apart').click();
  await expect(page.getByTestId('input')).not.toHaveValue(/^4 5 5/);
  await expect(page.getByTestId('my-output')).toHaveValue('');
});

test('a mistake can be linked to by its id alone', async ({ page }) => {
  await page.goto('#mistake=bounce-forgotten');
  await expect(page.getByRole('heading', { name: 'The bounce is forgotten' })).toBeVisible();
  await expect(page.locator('.comparison-note')).toContainText(
    `First goes wrong at step ${await page.getByTestId('step').inputValue()}.`,
  );
});

for (const id of ['cell-not-cleared', 'no-copy-to-cell']) {
  test(`the replay of ${id} stops with its difference marked`, async ({ page }) => {
    await page.goto(`#mistake=${id}&view=check`);
    await expect(page.locator('.side.mistaken .differs')).toHaveText(/^Cell/);
  });
}

test('above the stated size, the output is judged and mistakes are left out', async ({ page }) => {
  await page.goto('#random=2116-0-0-10001-1&view=check');
  await page.getByTestId('my-output').fill('1');
  await expect(page.getByTestId('diagnosis')).toContainText('more than 10,000 steps');
});

test('Tab indents, and Escape leaves the editor', async ({ page }) => {
  await page.goto(checking(ROLLS));
  const code = page.getByTestId('code');
  await code.pressSequentially('if x:\ny\n');
  await code.press('Tab');
  await expect(code).toHaveValue('if x:\n    y\n        ');
  await expect(page.locator('.code-editor .keyword')).toHaveText('if');
  await code.press('Escape');
  await page.keyboard.press('Tab');
  await expect(page.getByTestId('run-code')).toBeFocused();
});

test('Enter follows the program’s own tabs, and is left to a syllable that is being composed', async ({ page }) => {
  await page.goto(checking(ROLLS));
  const code = page.getByTestId('code');
  await code.fill('if x:\n\tif y:');
  await code.press('Enter');
  await code.press('Tab');
  await expect(code).toHaveValue('if x:\n\tif y:\n\t\t\t');

  const session = await page.context().newCDPSession(page);
  await session.send('Input.imeSetComposition', { text: '위', selectionStart: 1, selectionEnd: 1 });
  await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
  await session.send('Input.insertText', { text: '위' });
  await expect(code).toHaveValue('if x:\n\tif y:\n\t\t\t위');
});

test('on a laptop the Examples menu opens within the window', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await page.goto(checking(ROLLS));
  await button(page, 'Examples').click();
  await expect(page.locator('.tools .panel')).toBeInViewport({ ratio: 1 });
});

test('on a laptop the case and its buttons are on the first screen', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await page.goto(link(ROLLS, '&view=check&output=1'));
  await expect(button(page, 'Examples')).toBeInViewport({ ratio: 0.99 });
  expect((await page.getByTestId('input').boundingBox()).height).toBeGreaterThan(5 * 22);
  expect((await page.locator('.code-editor').boundingBox()).height).toBeLessThan(200);
});

test('a dropped .py file becomes the code, and the input stays', async ({ page }) => {
  await page.goto(link(WALK));
  await expectAnswer(page, '112');
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const dragged = new DataTransfer();
      dragged.items.add(new File([text], '풀이.py'));
      return dragged;
    },
    SCORING.replaceAll('\n', '\r\n'),
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(page.getByTestId('code')).toHaveValue(SCORING);
  await expect(page.getByTestId('input')).toHaveValue(WALK);
});

test('code that is pasted over can be brought back', async ({ page }) => {
  await page.goto(checking(WALK));
  await page.getByTestId('code').fill(SCORING);
  await page.getByTestId('code').fill('print(1)');
  await button(page, 'Bring back the earlier code').click();
  await expect(page.getByTestId('code')).toHaveValue(SCORING);
});

test('the saved command’s link opens its own finding here, with no guess', async ({ page, baseURL }, info) => {
  await page.goto(checking(WALK));
  await page.getByText('Check on your own computer').click();
  await expect(page.getByText('Node 20.12')).toBeVisible();

  const cwd = info.outputPath();
  mkdirSync(cwd, { recursive: true });
  writeFileSync(`${cwd}/dice-check.mjs`, await downloaded(page, page.getByTestId('save-checker')));
  writeFileSync(`${cwd}/23288.py`, changed(SCORING, 'dice[5] >', 'dice[5] >='));
  const checked = spawnSync(process.execPath, ['dice-check.mjs', '23288.py', '--json'], { cwd, encoding: 'utf8' });
  const result = JSON.parse(checked.stdout);
  expect(result.link).toContain(baseURL);
  await page.goto(result.link);
  await expect(page.getByTestId('input')).toHaveValue(result.input);
  await expect(page.getByTestId('my-output')).toHaveValue(result.output);
  await expect(page.getByTestId('first-wrong')).toHaveAttribute('data-variable', 'd');
  await expect(page.getByTestId('first-wrong')).toHaveAttribute('data-line', '27');
  await expect(page.getByTestId('diagnosis')).toHaveAttribute('data-mistakes', '');
  await expect(page.getByTestId('own-run')).toBeVisible();
  await expect(page.getByTestId('step')).toHaveValue(String(result.step));
});

test('the test set downloads as NAME.in and NAME.out, and its lines for sh work as printed', async ({ page }, info) => {
  await page.goto(checking(ROLLS));
  await page.getByText('Check on your own computer').click();
  const files = unzipSync(await downloaded(page, page.getByTestId('save-tests')));
  const inputs = Object.keys(files).filter((name) => name.endsWith('.in'));
  await page.getByTestId('input').fill(strFromU8(files[inputs[0]]));
  await expectAnswer(page, strFromU8(files[inputs[0].replace('.in', '.out')]).trimEnd());

  if (process.platform === 'win32') return;
  const cwd = info.outputPath();
  mkdirSync(cwd, { recursive: true });
  for (const [name, bytes] of Object.entries(files)) writeFileSync(`${cwd}/${name}`, bytes);
  writeFileSync(`${cwd}/a.out`, '#!/bin/sh\n', { mode: 0o755 });
  const lines = await page.getByText('for f in').textContent();
  const failing = execFileSync('sh', ['-c', lines], { cwd, encoding: 'utf8' }).trim().split('\n');
  expect(failing).toEqual(inputs.filter((name) => strFromU8(files[name.replace('.in', '.out')]).trim()));
  expect(failing.length).toBeLessThan(inputs.length);
});
