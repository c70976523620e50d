import { writeFileSync } from 'node:fs';
import { button, cases, expect, expectAnswer, inProject, link, ROLLS, TOWER, test, useTool, WALK } from './fixtures';

/** On disk, since Playwright is slow to send a large buffer. */
function file(contents) {
  const path = test.info().outputPath(`input-${contents.length}.txt`);
  writeFileSync(path, contents);
  return path;
}

// The engine's own tests hold every paste. Here, one of each outcome shows that the page passes them on.
test('a paste gives its answer, its notice or its line, and keeps its text', async ({ page }) => {
  const pastes = cases('pastes');
  const kinds = [({ input }) => input.includes('\r\n'), ({ notice }) => notice, ({ errorLine }) => errorLine];
  await page.goto('');
  for (const { input, answer, notice, errorLine } of kinds.map((isOfKind) => pastes.find(isOfKind))) {
    await page.getByTestId('input').fill(input);
    if (errorLine) await expect(page.getByTestId('error')).toHaveAttribute('data-line', String(errorLine));
    else await expectAnswer(page, answer);
    await expect(page.getByTestId('answer')).toHaveCount(errorLine ? 0 : 1);
    await expect(page.getByTestId('notice')).toHaveCount(notice ? 1 : 0);
    await expect(page.getByTestId('input')).toHaveValue(input.replaceAll('\r\n', '\n'));
  }
});

test('keys offer another problem, and a whole text goes there', async ({ page }) => {
  const input = page.getByTestId('input');
  await page.goto(link('2 2 0 0 0\n1 2\n3 4\n'));
  await input.press('Control+Home');
  await input.press('End');
  for (let presses = 0; presses < 4; presses++) await input.press('Backspace');
  await expect(page.getByTestId('problem-14499')).toHaveAttribute('aria-current', 'page');
  await button(page, 'Open in 23288').click();
  await expectAnswer(page, '0');
  await input.fill('2 2 0 0 0\n1 2\n3 4\n');
  await expect(page.getByTestId('problem-14499')).toHaveAttribute('aria-current', 'page');
});

test('a fault of the engine is called ours, in a link too, and the page goes on', async ({ page }) => {
  await page.addInitScript(() => {
    const { encodeInto } = TextEncoder.prototype;
    TextEncoder.prototype.encodeInto = function (text, bytes) {
      if (text.includes('panic')) throw new WebAssembly.RuntimeError('unreachable');
      return encodeInto.call(this, text, bytes);
    };
  });
  await page.goto(link(`panic\n${WALK}`));
  await expect(page.getByTestId('error')).toContainText('The fault is ours');
  await page.getByTestId('input').fill(WALK);
  await expectAnswer(page, '112');
  await page.getByTestId('input').fill(`panic\n${TOWER}`);
  await expect(page.getByTestId('error')).toContainText('The fault is ours');
  await expect(page.getByTestId('answer')).toHaveCount(0);
});

test('an error is worded, marked and can be jumped to; markup in it stays text', async ({ page }) => {
  await page.goto(link('Title\n2 2 1\n1 1\n1 <b>1'));
  await expect(page.getByTestId('error')).toContainText('Line 4, column 3Expected a whole number, but found “<b>1”.');
  await expect(page.locator('.gutter .faulty')).toHaveAttribute('data-number', '4');
  await expect(page.getByText('Skipped as titles: line 1')).toBeVisible();
  await button(page, 'Show me').click();
  await page.keyboard.type('1');
  await expectAnswer(page, '4');
});

test('one of several cases can be picked, and an output underneath is compared', async ({ page }) => {
  await page.goto(link(`${WALK}\n112\n\n${TOWER}\n36`));
  await expect(page.getByTestId('notice')).toContainText('matches the answer');
  await page.getByLabel('Case').selectOption('1');
  await expectAnswer(page, '35');
  await expect(page.getByTestId('notice')).toContainText('differs from the answer');
});

test('opens a UTF-16 file, a dropped file and a large file, and refuses an oversized one', async ({ page }) => {
  await page.goto('');
  await page.getByTestId('file').setInputFiles(file(Buffer.from(`\ufeff${WALK}`, 'utf16le')));
  await expectAnswer(page, '112');

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'tower.in'));
    return transfer;
  }, TOWER);
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expectAnswer(page, '35');

  await page.getByTestId('file').setInputFiles(file(Buffer.alloc(32 * 2 ** 20 + 1, ' ')));
  await expect(page.getByTestId('error')).toContainText('32 MiB');
  await expect(page.getByTestId('input')).toHaveValue(TOWER);

  await page.getByTestId('file').setInputFiles(inProject('www/public/icon-192.png'));
  await expect(page.getByTestId('error')).toContainText('not text');
  await expect(page.getByTestId('input')).toHaveValue(TOWER);

  await page.getByTestId('file').setInputFiles(file(Buffer.from(`1000000\n${'1 2 3 4 5 6\n'.repeat(1e6)}`)));
  await expectAnswer(page, '6000000');
  await expect(page.getByTestId('input')).toHaveValue('');
  await expect(page.getByText('A reload will lose this input')).toBeVisible();
});

test('a random input comes from its size and seed', async ({ page }) => {
  await page.goto(link(ROLLS));
  await button(page, 'Examples').click();
  await page.getByText('Random input').click();
  for (const [label, value] of Object.entries({ Rows: '2', Columns: '3', Commands: '5', Seed: '1' })) {
    await page.getByRole('spinbutton', { name: label }).fill(value);
  }
  await button(page, 'Make').click();
  const made = await page.getByTestId('input').inputValue();
  expect(made).toMatch(/^2 3 \d \d 5\n/);
  await page.goto(link(WALK));
  await page.goto('#random=14499-2-3-5-1');
  await expect(page.getByTestId('input')).toHaveValue(made);
});

test('cells, the start and faces are edited on the stage', async ({ page }) => {
  const input = page.getByTestId('input');
  await page.goto(link('3 3 0 0 1\n0 1 1\n1 1 1\n1 1 1\n1\n'));
  await useTool(page, 'Flat view');
  await useTool(page, 'Edit');
  const stage = page.getByTestId('stage');
  await expect(async () => {
    const [x, y, side] = (await stage.getAttribute('data-die')).split(' ').map(Number);
    await stage.click({ position: { x: x + 1.5 * side, y: y + 1.5 * side } });
    await expect(page.getByRole('spinbutton', { name: 'Row' })).toHaveValue('1', { timeout: 500 });
  }).toPass();
  await page.keyboard.press('0');
  await button(page, 'Start here').click();
  await expect(input).toHaveValue('3 3 1 1 1\n0 1 1\n1 0 1\n1 1 1\n1\n');
  await page.keyboard.press('Control+z');
  await expect(input).toHaveValue(/^3 3 0 0 1/);

  await page.getByRole('spinbutton', { name: 'Row' }).fill('7');
  await expect(page.getByRole('group', { name: 'Value' }).getByText('4')).toBeDisabled();

  await input.fill('1\n1 2 3 4 5 6\n');
  await useTool(page, 'Edit');
  await page.getByRole('group', { name: 'Value' }).getByText('4').click();
  await expect(input).toHaveValue('1\n4 2 3 1 5 6\n');
});

test('each problem’s draft survives a reload, an invalid one too', async ({ page }) => {
  const input = page.getByTestId('input');
  await page.goto('');
  await input.fill(ROLLS);
  await input.fill(WALK);
  await input.fill(`${WALK}9 9 9 9 9`);
  await page.reload();
  await expect(input).toHaveValue(`${WALK}9 9 9 9 9`);
  await page.getByRole('button', { name: '14499' }).click();
  await expect(input).toHaveValue(ROLLS);
});

test('an example or a link can be undone, even after a reload', async ({ page }) => {
  const input = page.getByTestId('input');
  await page.goto('');
  await input.fill(ROLLS);
  await button(page, 'Examples').click();
  await button(page, 'Commands that hit a wall').click();
  await page.reload();
  await button(page, 'Undo').click();
  await expect(input).toHaveValue(ROLLS);

  const linked = '1 2 0 0 1\n0 1\n1\n';
  await page.goto(link(linked));
  await expectAnswer(page, '0');
  await button(page, 'Undo').click();
  await expect(input).toHaveValue(ROLLS);
  await button(page, 'Redo').click();
  await expect(input).toHaveValue(linked);
});

test('editing a linked input outlives a reload, and the draft it replaced comes back with Undo', async ({ page }) => {
  const input = page.getByTestId('input');
  await page.goto('');
  await input.fill(WALK);
  await page.goto(link('2 2 1\n1 1\n1 1'));
  await expectAnswer(page, '4');
  await input.fill('2 2 2\n1 1\n1 1');
  await page.reload();
  await expectAnswer(page, '8');
  await button(page, 'Undo').click();
  await expectAnswer(page, '4');
  await button(page, 'Undo').click();
  await expect(input).toHaveValue(WALK);
});

for (const [name, script] of Object.entries({
  full: 'Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") }',
  forbidden: 'Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError") } })',
})) {
  test(`works when storage is ${name}`, async ({ page }) => {
    await page.addInitScript(script);
    await page.goto('');
    await page.getByTestId('input').fill(TOWER.replace('6\n', '6 \n'));
    await expectAnswer(page, '35');
    await expect(page.getByText('A reload will lose this input')).toBeVisible();
    await page.getByRole('button', { name: '14499' }).click();
    await page.getByRole('button', { name: '2116' }).click();
    await expect(page.getByTestId('input')).toHaveValue(/^6 \n/);
  });
}

test('each tab keeps its own text through a reload', async ({ page, context }) => {
  await page.goto('');
  await page.getByTestId('input').fill(ROLLS);
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByTestId('input').fill('1 1 0 0 0\n0\n');
  await page.reload();
  await expect(page.getByTestId('input')).toHaveValue(ROLLS);
});

test('Edit offers only the values that the edition allows', async ({ page }) => {
  await page.goto(link('2 1\n1 2\n3 4'));
  await useTool(page, 'Edit');
  await expect(page.getByRole('group', { name: 'Value' }).getByRole('button')).toHaveText([...'123456']);
});

test('a case that is pasted into an untouched example replaces it, and a number does not', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('');
  const input = page.getByTestId('input');
  const example = await input.inputValue();
  for (const [pasted, expected] of [
    ['77', `${example}77`],
    ['2 2 1\n1 2\n3 4', '2 2 1\n1 2\n3 4'],
  ]) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), pasted);
    await input.press('Control+End');
    await input.press('Control+v');
    await expect(input).toHaveValue(expected);
    await page.getByTestId('undo').click();
    await expect(input).toHaveValue(example);
  }
});
