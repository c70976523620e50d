// C++ in the page, and the download that it shares with Python. Only the first test starts clang.
import { readFileSync } from 'node:fs';
import { expect, inProject, link, TOWER, test, WALK } from './fixtures';
import { changed, judge, withoutHurry } from './programs';

const SCORING = readFileSync(inProject('checker/tests/command/programs/scoring.cpp'), 'utf8');

/** As it was left in Visual Studio. On the largest cases it recurses deeper than any browser lets it. */
const STACKING = `#include "pch.h"
#include <bits/stdc++.h>
using namespace std;
int n, map[10000][6], visit[] = {5, 3, 4, 1, 2, 0};
int climb(int level, int bottom) {
    if (level == n) return 0;
    int top = map[level][visit[find(map[level], map[level] + 6, bottom) - map[level]]];
    int side = 6;
    while (side == top || side == bottom) side--;
    return side + climb(level + 1, top);
}
int dive(int depth) { return depth ? dive(depth - 1) % 7 + 1 : 0; }
int main() {
    freopen("sample", "r", stdin);
    scanf_s("%d", &n);
    for (int i = 0; i < n; i++) for (int& face : map[i]) cin >> face;
    int best[n] = {0};
    for (int bottom = 1; bottom <= 6; bottom++) best[0] = max(best[0], climb(0, bottom));
    if (n < 10000 || dive(n * 100) > 0) cout << best[0];
    system("pause");
}`;

const keptFiles = (page) => page.evaluate(async () => (await (await caches.open('cpp')).keys()).map(({ url }) => url));

test('clang loads on the click, and takes a program to its faulty line', async ({ page, context }) => {
  test.slow();
  const requests = [];
  page.on('request', (request) => request.url().includes('/cpp/') && requests.push(request.url()));
  const faultyLine = page.locator('.code-editor .faulty');
  await page.goto(link(WALK, '&view=check'));

  await test.step('a compile error is on its line', async () => {
    await page.getByTestId('code').fill(changed(SCORING, 'y += dy[d];', 'y += dy[e];'));
    await expect(page.getByText('downloads 27 MB')).toBeVisible();
    expect(requests).toEqual([]);
    await page.getByTestId('run-code').click();
    await expect(page.getByTestId('verdict')).toContainText("undeclared identifier 'e'", { timeout: 240_000 });
    await expect(faultyLine).toContainText('dy[e]');
  });

  await test.step('a wrong value gets its variable and line', async () => {
    await withoutHurry(page);
    await judge(page, changed(SCORING, 'dice[1] > board', 'dice[1] >= board'), 'wrong');
    await expect(page.getByTestId('first-wrong')).toContainText('Taking d');
    await page.getByTestId('show-fix').click({ timeout: 120_000 });
    await expect(page.locator('ins')).toContainText('dice[1] > board');
    await expect(faultyLine).toContainText('dice[1] >= board');
    await expect(page.getByTestId('condition').first()).toContainText(/(\d) >= \1 true/);
  });

  await test.step('a bad index is named', async () => {
    const verdict = await judge(page, changed(SCORING, 'dice[1] < board[x][y]', 'cycles[0][4] < board[x][y]'), 'wrong');
    await expect(verdict).toContainText('reads cycles[0][4]');
  });

  await test.step('a right output does not excuse a vector that is not there', async () => {
    const source = readFileSync(inProject('checker/tests/wrong/23288-vector-out-of-range.cpp'), 'utf8');
    await expect(await judge(page, source, 'error')).toContainText('Line 12 reads board[');
  });

  await test.step('Stop works, and does not cost the compiler', async () => {
    await page.getByTestId('code').fill(changed(SCORING, 'while (k--)', 'while (k)'));
    await page.getByTestId('run-code').click();
    await expect(page.getByText('The first check downloads')).toBeHidden();
    await page.getByTestId('stop-code').click();
    await expect(page.getByText('Stopped.')).toBeVisible();
  });

  await test.step('a right program passes as it was left, and is not blamed for the browser’s limit', async () => {
    await page.getByTestId('input').fill(TOWER);
    const verdict = await judge(page, STACKING, 'passed');
    await expect(verdict).toContainText('Line 14 opens a file');
    await expect(verdict).toContainText('the recursion is too deep');
  });

  await test.step('it was fetched once, and is kept with its licence beside it', async () => {
    const files = await keptFiles(page);
    expect(files.toSorted()).toEqual(requests.toSorted());
    expect(await (await context.request.get(new URL('LICENSE.txt', files[0]).href)).text()).toContain(
      'LLVM Exceptions',
    );
  });
});

test('a replaced or stalled download ends with a message, and nothing of it or of an old version is kept', async ({
  page,
  context,
  baseURL,
}) => {
  const failure = page.getByText('The C++ compiler could not be loaded');
  await page.clock.install();
  await page.goto(link(WALK, '&view=check'));
  const old = `${baseURL}cpp/1.0.0/bundle.js`;
  await page.evaluate(async (address) => (await caches.open('cpp')).put(address, new Response('old')), old);
  await page.getByTestId('code').fill(SCORING);

  await context.route('**/cpp/**', (route) => route.fulfill({ body: '<html>Blocked by your school' }));
  await page.getByTestId('run-code').click();
  await expect(failure).toBeVisible();
  expect(await keptFiles(page)).toEqual([]);

  await context.unrouteAll();
  await context.route('**/cpp/**', () => {});
  await Promise.all([page.waitForRequest('**/cpp/**'), page.getByTestId('run-code').click()]);
  await expect(failure).toBeHidden();
  await page.clock.fastForward(31_000);
  await expect(failure).toBeVisible();
});

test('Python says so where its module cannot be instantiated', async ({ page }) => {
  // The worker is made from a blob of text, so this comes before its own code.
  await page.addInitScript(() => {
    const refusal = 'WebAssembly.instantiateStreaming = () => Promise.reject(new RangeError("Out of memory"));';
    globalThis.Blob = class extends Blob {
      constructor(parts, options) {
        super(options?.type?.includes('javascript') ? [refusal, ...parts] : parts, options);
      }
    };
  });
  await page.goto(link(WALK, '&view=check'));
  await page.getByTestId('code').fill('print(input())');
  await page.getByTestId('run-code').click();
  await expect(page.getByText('Python could not be loaded')).toBeVisible({ timeout: 60_000 });
});
