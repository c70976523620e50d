import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { button, downloaded, expect, expectAnswer, inProject, link, serve, TOWER, test } from './fixtures';

test.use({ serviceWorkers: 'allow' });

const untilKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test('after one visit it works with the server gone, and Python does once it has been used', async ({ page }) => {
  const site = await serve(inProject('dist'));
  const runPython = async () => {
    await page.getByTestId('code').fill('print(1 // 0)');
    await page.getByTestId('run-code').click();
    await expect(page.getByTestId('verdict')).toContainText('ZeroDivisionError', { timeout: 60_000 });
  };
  await page.goto(`${site.address}#view=check`);
  await untilKept(page);
  const session = await page.context().newCDPSession(page);
  expect((await session.send('Page.getAppManifest')).errors).toEqual([]);
  await runPython();
  site.close();
  await session.send('Network.clearBrowserCache');

  await page.goto('about:blank');
  await page.goto(`${site.address}?from=chat${link(TOWER, '&view=check')}`);
  await expectAnswer(page, '35');
  await runPython();
});

test('a new version arrives whole, and the draft stays', async ({ page }, { outputDir }) => {
  cpSync(inProject('dist'), outputDir, { recursive: true, filter: (path) => !path.includes('python') });
  const site = await serve(outputDir);
  await page.goto(site.address);
  await untilKept(page);
  await page.getByTestId('input').fill(`${TOWER}\n`);

  const script = readdirSync(`${outputDir}/assets`).find((name) => name.endsWith('.js'));
  const rewrite = (name, change) =>
    writeFileSync(`${outputDir}/${name}`, change(readFileSync(`${outputDir}/${name}`, 'utf8')));
  renameSync(`${outputDir}/assets/${script}`, `${outputDir}/assets/next.js`);
  rewrite('assets/next.js', (text) => text.replace('Rules and input format', 'Newer rules'));
  rewrite('index.html', (text) => text.replace(script, 'next.js'));
  rewrite('sw.js', (text) => text.replace(script, 'next.js').replaceAll('revision:"', 'revision:"next'));

  await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
  await button(page, 'Reload').click();
  await expect(page.getByText('Newer rules')).toBeVisible();
  await expect(page.getByTestId('input')).toHaveValue(`${TOWER}\n`);
  site.close();
});

test('the one-file edition is offered, and works from file://', async ({ page }, testInfo) => {
  await page.goto('');
  await page.getByTestId('share').click();
  const path = testInfo.outputPath('dice-playground.html');
  writeFileSync(path, await downloaded(page, page.getByRole('link', { name: 'as one file' })));

  await page.goto(pathToFileURL(path).href + link(TOWER));
  await expectAnswer(page, '35');
  await page.getByTestId('input').fill('2 2 1\n1 1\n1 1');
  await expectAnswer(page, '4');
  await button(page, 'Check my solution').click();
  await expect(page.getByText('leaves Python out')).toBeVisible();
  await page.getByTestId('share').click();
  if (process.env.DICE_PUBLIC_URL)
    expect(await page.getByTestId('share-link').inputValue()).toContain(process.env.DICE_PUBLIC_URL);
  else await expect(page.getByText('cannot be shared')).toBeVisible();
});
