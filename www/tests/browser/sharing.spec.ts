import { gzipSync } from 'node:zlib';
import {
  button,
  cases,
  downloaded,
  expect,
  expectAnswer,
  goToStep,
  link,
  openFigures,
  ROLLS,
  scanQr,
  shareLink,
  TOWER,
  test,
  WALK,
} from './fixtures';

const LARGEST = cases('answers').find(({ name, problem }) => name === 'largest original size' && problem === '14499');

function packed(body) {
  const payload = gzipSync(body).toString('base64url');
  return `#s=1.${payload.length}.${payload}`;
}

test('a link restores the input, the step and the view, in a browser that has never seen them', async ({
  page,
  browser,
}) => {
  await page.goto(link(LARGEST.input, '&view=check'));
  await goToStep(page, 777);
  const shared = await shareLink(page);
  expect(shared.length).toBeLessThanOrEqual(1200);
  const other = await browser.newPage();
  await other.goto(shared);
  await expect(other.getByTestId('input')).toHaveValue(LARGEST.input);
  await expect(other.getByTestId('step')).toHaveValue('777');
  await expect(other.getByTestId('my-output')).toBeVisible();
  await other.close();
});

test('an invalid input is shared without its title', async ({ page }) => {
  const text = '도와주세요 & 100% #1\n2 2 1\n1 O\n';
  await page.goto(link(text));
  const shared = await shareLink(page);
  await page.goto(link(WALK));
  await page.goto(shared);
  await expect(page.getByTestId('input')).toHaveValue('2 2 1\n1 O\n');
  await expect(page.getByTestId('error')).toHaveAttribute('data-line', '2');
});

test('10,000 random dice travel as their seed, and as text are called too long', async ({ page }) => {
  await page.goto('#random=2116-0-0-10000-7');
  expect((await shareLink(page)).length).toBeLessThan(160);
  await page.getByTestId('input').press('Control+End');
  await page.keyboard.press('Enter');
  await expect(page.getByText('chats may cut this link')).toBeVisible();
  await expect(page.getByText('too long for a QR code')).toBeVisible();
});

test('a bad link says what is wrong with it, and opens nothing', async ({ page }) => {
  const good = packed(`step=2\n${WALK}`);
  const flipped = good.slice(0, 40) + (good[40] === 'A' ? 'B' : 'A') + good.slice(41);
  const faults = [
    ...[2, 3, 4, 6, 30, good.length - 1].map((length) => [good.slice(0, length), 'cut short']),
    [flipped, 'damaged'],
    ['#random=14499-2', 'damaged'],
    [good.replace('#s=1', '#s=2'), 'newer version'],
    [packed(`\n${' '.repeat(200 * 2 ** 20)}`), '32 MiB'],
    ['#random=2116-0-0-1000001-1', 'larger than the limits'],
  ];
  await page.goto('');
  for (const [fragment, message] of faults) {
    await page.getByTestId('input').fill(TOWER);
    await expectAnswer(page, '35');
    await page.goto(fragment);
    await expect(page.getByTestId('error')).toContainText(message);
    await expect(page.getByTestId('answer')).toHaveCount(0);
    await expect(page.getByTestId('input')).toHaveValue(TOWER);
    await page.getByTestId('input').fill('');
  }
});

test('Back and Forward move between links, the draft and views', async ({ page }) => {
  await page.goto('');
  await page.getByTestId('input').fill(ROLLS);
  await page.goto(link(WALK, '&step=3'));
  await expectAnswer(page, '112');
  await page.goto(packed(`\n${TOWER}`));
  await expectAnswer(page, '35');
  await button(page, 'My code').click();
  await page.goBack();
  await expect(page.getByTestId('my-output')).toHaveCount(0);
  await page.goBack();
  await expectAnswer(page, '112');
  await expect(page.getByTestId('step')).toHaveValue('3');
  await page.goBack();
  await expect(page.getByTestId('input')).toHaveValue(ROLLS);
  await page.goForward();
  await expectAnswer(page, '112');
});

test('the address bar keeps up with more changes than a browser allows at once', async ({ page }) => {
  await page.goto('#random=23288-5-5-100-1');
  await page.getByTestId('step').waitFor();
  for (let presses = 0; presses < 40; presses++) await page.keyboard.press('ArrowRight');
  await expect(page).toHaveURL(/#s=1\..*&step=40$/);
  await page.reload();
  await expect(page.getByTestId('step')).toHaveValue('40');
});

test('a link that is made while the die plays opens playing', async ({ page }) => {
  await page.goto(link(WALK, '&play=1'));
  await expect(page.getByTestId('play')).toHaveAccessibleName('Pause');
  const shared = await shareLink(page);
  await page.goto('about:blank');
  await page.goto(shared);
  await expect(page.getByTestId('play')).toHaveAccessibleName('Pause');
});

test('the QR code decodes to the link, at the largest original size', async ({ page }) => {
  await page.goto(link(LARGEST.input, '&step=5'));
  const shared = await shareLink(page);
  await expect(page.getByText('points at localhost')).toBeVisible();
  await button(page, 'QR code').click();
  expect(await scanQr(page)).toBe(shared);
});

test('the snippet embeds just the stage, its sentence and the controls', async ({ page }) => {
  await page.goto(link(WALK, '&step=2'));
  await openFigures(page);
  const snippet = await page.getByTestId('embed-snippet').inputValue();
  await page.goto('icon-192.png');
  await page.evaluate((html) => (document.body.innerHTML = html), snippet);
  const frame = page.frameLocator('iframe');
  await expect(frame.getByTestId('step')).toHaveValue('2');
  await expect(frame.getByTestId('stage')).toBeVisible();
  await expect(frame.getByTestId('input')).toHaveCount(0);
  await page.goto(await frame.getByRole('link').getAttribute('href'));
  await expect(page.getByTestId('input')).toHaveValue(WALK);
});

test('copying works on plain http', async ({ page, site }) => {
  await page.route('http://classroom.test/**', async (route) =>
    route.fulfill({ response: await route.fetch({ url: site + new URL(route.request().url()).pathname.slice(1) }) }),
  );
  await page.goto(`http://classroom.test/${link(WALK)}`);
  expect(await page.evaluate(() => navigator.clipboard)).toBeUndefined();
  const shared = await shareLink(page);
  await page.locator('.copy-field').first().getByRole('button').click();
  await expect(button(page, 'Copied')).toBeVisible();
  await page.getByTestId('input').fill('');
  await page.keyboard.press('ControlOrMeta+v');
  await expect(page.getByTestId('input')).toHaveValue(shared);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('saves the input and the output', async ({ page }) => {
  await page.goto(link(WALK));
  await openFigures(page);
  expect(String(await downloaded(page, button(page, 'Input')))).toBe(WALK);
  expect(String(await downloaded(page, button(page, 'Output')))).toBe('112\n');
});

test('an input that no link can hold is offered as a file', async ({ page }) => {
  await page.goto('#random=2116-0-0-200000-7');
  await openFigures(page);
  const buffer = await downloaded(page, button(page, 'Input'));
  await page.getByTestId('file').setInputFiles({ name: 'large.in', mimeType: 'text/plain', buffer });
  await expect(page.getByTestId('play')).toHaveAccessibleName('Pause');
  await page.getByTestId('share').click();
  await expect(page.getByText('No link holds this')).toBeVisible();
  await expect(page.getByTestId('share-link')).toHaveCount(0);
  expect((await downloaded(page, button(page, 'Save the input as a file'))).equals(buffer)).toBe(true);
});

test('an embed has a stage at the documented height, with a mistake too', async ({ page }) => {
  for (const width of [340, 720]) {
    await page.setViewportSize({ width, height: 400 });
    for (const fragment of [link(ROLLS), link(ROLLS, '&mistake=slides'), link(TOWER, '&mistake=side-never-4')]) {
      await page.goto(`${fragment}&view=embed`);
      await expect(page.getByTestId('mistaken-stage')).toHaveCount(fragment.includes('mistake') ? 1 : 0);
      await expect.poll(async () => (await page.getByTestId('stage').boundingBox())?.height).toBeGreaterThan(120);
      await expect(page.getByTestId('play')).toBeInViewport({ ratio: 1 });
    }
  }
});
