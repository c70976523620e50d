import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { button, expect, expectAnswer, inProject, link, openFigures, serve, TOWER, teach, test } from './fixtures';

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

test('an open tab goes on working through an update, which then arrives whole', async ({ page }, { outputDir }) => {
  cpSync(inProject('dist'), outputDir, { recursive: true, filter: (path) => !path.endsWith('python') });
  const site = await serve(outputDir);
  await page.goto(site.address);
  await untilKept(page);
  await page.getByTestId('input').fill(`${TOWER}\n`);
  const neighbour = new URL('/neighbour/', site.address).href;
  await page.evaluate(async (scope) => {
    await (await caches.open(`workbox-precache-v2-${scope}`)).put(`${scope}assets/theirs.js`, new Response());
  }, neighbour);

  // A new version has new names for all its files, and the old ones are gone from the server.
  const renamed = (text) => text.replace(/(-[\w-]{8})\.(js|css)\b/g, '$1-next.$2');
  const assets = readdirSync(`${outputDir}/assets`).filter((name) => /\.(js|css)$/.test(name));
  for (const name of ['index.html', 'sw.js', ...assets.map((name) => `assets/${name}`)]) {
    const text = readFileSync(`${outputDir}/${name}`, 'utf8');
    rmSync(`${outputDir}/${name}`);
    const next = renamed(text).replace('Full statement', 'Newer statement').replaceAll('revision:"', 'revision:"next');
    writeFileSync(`${outputDir}/${renamed(name)}`, next);
  }

  await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
  await expect(page.getByText('A new version is ready')).toBeVisible();
  const keptFiles = await page.evaluate(async (scope) => {
    return (await (await caches.open(`earlier-assets-${scope}`)).keys()).map(({ url }) => url);
  }, site.address);
  expect(keptFiles.length).toBeGreaterThan(0);
  expect(keptFiles.filter((url) => url.startsWith(neighbour))).toEqual([]);
  await teach(page, 'Quiz');
  await expect(page.getByTestId('quiz')).toBeVisible();
  await page.goBack();
  await button(page, 'Reload').click();
  await expect(page.getByText('Newer statement')).toBeVisible();
  await expect(page.getByTestId('input')).toHaveValue(`${TOWER}\n`);
  site.close();
});

test('a problem’s own page holds its statement, starts the app on it, and works offline', async ({ page, request }) => {
  const site = await serve(inProject('dist'));
  const html = await (await request.get(`${site.address}2116/`)).text();
  expect(html).toMatch(/<title>2116 주사위 쌓기.*<h1>2116 주사위 쌓기.*마주 봅니다.*접근 방법/s);
  await page.goto(`${site.address}2116/`);
  await expect(page).toHaveTitle(/^2116 Stacking/);
  await expect(page.locator('#static-page')).toHaveCount(0);
  await untilKept(page);
  site.close();
  await page.goto(`${site.address}14499/`);
  await expect(page).toHaveTitle(/^14499 Rolling/);
  await page.goto(`${site.address}23288/${link(TOWER)}`);
  await expectAnswer(page, '35');
});

test('offline, the other language, lessons and the one-file edition are all there', async ({ page }, testInfo) => {
  const site = await serve(inProject('dist'));
  await page.goto(site.address);
  await untilKept(page);
  site.close();
  await page.goto(`${site.address}#lesson=2116&lang=ko`);
  await expect(page.getByTestId('lesson')).toContainText('1 / 9');
  await button(page, 'English').click();
  await button(page, 'Teach').waitFor();
  await openFigures(page);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'as one file' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('dice-playground.html');
  const path = testInfo.outputPath('dice-playground.html');
  await download.saveAs(path);

  await page.goto(pathToFileURL(path).href + link(TOWER));
  await expectAnswer(page, '35');
  await page.getByTestId('input').fill('2 2 1\n1 1\n1 1');
  await expectAnswer(page, '4');
  await button(page, 'My code').click();
  await expect(page.getByTestId('code')).toBeVisible();
  await page.getByTestId('share').click();
  if (process.env.DICE_PUBLIC_URL)
    expect(await page.getByTestId('share-link').inputValue()).toContain(process.env.DICE_PUBLIC_URL);
  else await expect(page.getByText('cannot be shared')).toBeVisible();
});
