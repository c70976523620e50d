// Python in the page. These tests share one page, so that Pyodide starts once, and again only where it is stopped.
import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { test as base, button, expect, goToStep, inProject, ROLLS, TOWER, WALK } from './fixtures';
import { changed, judge, RECURSIVE, ROLLING, SCORING, STACKING, withoutHurry } from './programs';

const test = base.extend({
  shared: [
    async ({ browser, site }, use) => {
      const options = { viewport: { width: 1366, height: 768 }, locale: 'en-GB', reducedMotion: 'reduce' };
      const context = await browser.newContext({ ...options, serviceWorkers: 'block' });
      const page = await context.newPage();
      const seen = { requests: [], errors: [] };
      page.on('request', (request) => seen.requests.push(request.url()));
      page.on('pageerror', (error) => seen.errors.push(error.message));
      await page.goto(`${site}#view=check`);
      await use({ page, seen });
      await context.close();
    },
    { scope: 'worker' },
  ],
  page: async ({ shared: { page, seen } }, use) => {
    await withoutHurry(page);
    await use(page);
    expect(seen.errors.splice(0)).toEqual([]);
    expect(seen.requests.filter((address) => /^https?:\/\/(?!127\.0\.0\.1:)/.test(address))).toEqual([]);
  },
});

test.describe.configure({ mode: 'default' });

const DEEP = `import sys\nsys.setrecursionlimit(10 ** 6)${RECURSIVE}`;

const openInput = (page, input) => page.getByTestId('input').fill(input);
const rules = (page) =>
  page.getByTestId('rule').evaluateAll((all) => all.map(({ dataset }) => `${dataset.rule} ${dataset.state}`));

test('Python loads once there is Python to run, and starter code is unfinished, not wrong', async ({
  page,
  shared,
}) => {
  const hasAskedForPython = () => shared.seen.requests.some((address) => address.includes('/python/'));
  await openInput(page, WALK);
  await button(page, 'Java').click();
  await expect(page.getByTestId('code')).toHaveValue(/public class Main/);
  await page.getByTestId('code').fill('');
  expect(hasAskedForPython()).toBe(false);
  await button(page, 'Python').click();
  await expect.poll(hasAskedForPython).toBe(true);

  await page.getByTestId('run-code').click();
  await expect(page.getByTestId('verdict')).toContainText('Work in progress', { timeout: 90_000 });
  expect(await rules(page)).toEqual(['move unseen', 'roll unseen', 'turn unseen', 'score unseen']);
  await expect(page.getByTestId('first-wrong')).toBeHidden();

  const halfway = changed(SCORING, '    total += board[x][y] * sizes[x, y]\n', '');
  await expect(await judge(page, halfway, 'wrong')).toContainText('Work in progress');
  expect(await rules(page)).toEqual(['move right', 'roll right', 'turn right', 'score unseen']);
  await expect(page.getByTestId('fix')).toBeHidden();
  for (const _ of [1, 2]) await page.getByTestId('hint').click();
  await expect(page.locator('.hints .solution-lines')).toBeVisible();
});

for (const [input, rule, line] of [
  [ROLLS, 'roll', 'north, top, bottom, south'],
  [WALK, 'turn', 'dice[5] >='],
  [TOWER, 'side', 'if side in'],
]) {
  test(`one tap catches our own bug in the rule "${rule}", and ends on the line to change`, async ({ page }) => {
    await openInput(page, input);
    await page.getByTestId('code').fill('');
    await page.getByTestId('see-a-bug').click();
    await expect(page.getByTestId('own-run')).toBeInViewport({ timeout: 90_000 });
    await expect(page.getByTestId('show-fix')).toBeVisible({ timeout: 90_000 });
    expect((await rules(page)).filter((state) => !state.endsWith('right'))).toEqual([`${rule} wrong`]);
    await expect(page.locator('.code-editor .faulty')).toContainText(line);
    await button(page, 'Now try your own').click();
    await expect(page.getByTestId('see-a-bug')).toBeVisible();
  });
}

test('a bug gets its step, variable, line and hints, and stays in sight while it is mended', async ({ page }) => {
  await openInput(page, WALK);
  const verdict = await judge(page, changed(SCORING, 'dice[5] >', 'dice[5] >='), 'wrong');
  await expect(verdict).toHaveAttribute('data-mistakes', '');
  await expect(page.getByTestId('diagnosis')).toHaveAttribute('data-mistakes', '');
  const wrong = page.getByTestId('first-wrong');
  await expect(wrong).toHaveAttribute('data-variable', 'd');
  await expect(wrong).toHaveAttribute('data-line', '27');
  await expect(wrong).toBeInViewport();
  const step = Number(await wrong.getAttribute('data-step'));
  await expect(page.getByTestId('step')).toHaveValue(String(step));

  const marked = page.getByTestId('own-run').locator('.differs');
  await expect(marked).toHaveText(/^Heading/);
  await goToStep(page, step - 1);
  await expect(marked).toHaveCount(0);
  await button(page, `Go to step ${step}`).click();
  await expect(marked).toHaveCount(1);

  await expect(page.getByTestId('show-fix')).toBeVisible({ timeout: 90_000 });
  await page.getByTestId('hint').press('Enter');
  await expect(page.locator('.hints li')).toHaveCount(1);
  await expect(page.getByTestId('hint')).toBeHidden();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await page.getByTestId('problem-2116').click();
  await page.getByTestId('problem-23288').click();
  await openInput(page, WALK);
  await expect(wrong).toBeHidden();
  await expect(page.getByTestId('own-run')).toBeHidden();
  await button(page, 'Show this case').click();
  await expect(wrong).toHaveAttribute('data-step', String(step));

  await page.getByTestId('code').fill(SCORING);
  await expect(verdict).toBeHidden();
  await expect(page.locator('.result.old')).toContainText(/Earlier code.*Line 27 wrote it/);
  await expect(page.getByTestId('my-output')).toHaveValue('');
});

const variable = (page, name) => page.locator(`[data-testid=variable][data-name="${name}"]`);
const expectLine = (page, line) => expect(page.getByTestId('own-line')).toHaveAttribute('data-line', String(line));

test('a failure opens at its wrong value, with why that line ran, and steps both ways', async ({ page }) => {
  await openInput(page, WALK);
  await judge(page, changed(SCORING, 'dice[5] >', 'dice[5] >='), 'wrong');
  await expectLine(page, 27);
  const condition = page.getByTestId('condition').first();
  await expect(condition).toHaveAttribute('data-line', '26');
  await expect(condition).toContainText(/dice\[5\] >= board\[x\]\[y\] (\d) >= \1 true/);
  await expect(variable(page, 'd')).toHaveClass(/changed/);
  const heightOf = async (selector) => (await page.locator(selector).first().boundingBox()).height;
  expect((await heightOf('.code-editor')) / (await heightOf('.pce-line'))).toBeGreaterThan(20);

  await page.getByTestId('previous-line').click();
  await expectLine(page, 26);
  await expect(page.locator('.code-editor .lit')).toContainText('if dice[5] >=');
  await expect(page.locator('.code-editor .faulty')).toHaveCount(0);
  await page.keyboard.press('ArrowDown');
  await expectLine(page, 27);

  const step = Number(await page.getByTestId('step').inputValue());
  await variable(page, 'total').click();
  await expectLine(page, 25);
  await variable(page, 'total').click();
  await expect(page.getByTestId('step')).toHaveValue(String(step - 1));
  await goToStep(page, 0);
  await expectLine(page, 17);

  await page.getByTestId('cases').click();
  await page.locator('[data-testid=case][data-state=passed]').first().click();
  await expect(page.getByTestId('first-wrong')).toBeHidden();
  await expect(page.getByTestId('own-line')).toBeVisible();
  await button(page, 'Show this case').click();
  await expectLine(page, 27);

  await page.getByTestId('code').press('End');
  await page.keyboard.type(' ');
  await expect(page.getByTestId('own-line')).toBeHidden();
});

test('a right program steps on the input on screen, lays its search over the map, and lends its order', async ({
  page,
}) => {
  await openInput(page, WALK);
  await judge(
    page,
    SCORING.replace('[1, 2, 3, 4, 5, 6]', '[0, 1, 2, 3, 4, 5, 6]')
      .replace('[dice[i] for', '[0] + [dice[i + 1] for')
      .replaceAll('dice[5]', 'dice[6]'),
    'passed',
  );
  await expect(page.getByTestId('own-line')).toBeVisible();
  await goToStep(page, 1);
  await variable(page, 'sizes').click();
  await expectLine(page, 24);
  await page.getByTestId('previous-line').click();
  await expectLine(page, 13);

  const picture = () => page.getByTestId('mistaken-stage').evaluate((canvas) => canvas.toDataURL());
  const plain = await picture();
  await page.locator('[data-testid=lay-over-map][data-name=cells]').click();
  await expect.poll(picture).not.toBe(plain);

  await page.getByTestId('use-face-order').click();
  await expect(page.getByTestId('use-face-order')).toBeHidden();
});

test('the hint for a roll is about the direction that failed', async ({ page }) => {
  await openInput(page, ROLLS);
  await judge(page, changed(ROLLING, '= south, top, north, bottom', '= south, top, bottom, north'), 'wrong');
  await page.getByTestId('hint').click();
  await expect(page.locator('.hints')).toContainText('Rolling north moves top → north → bottom → south → top');
});

test('of two faults, the one that shows first is crossed, and the other is not ticked', async ({ page }) => {
  await openInput(page, WALK);
  await judge(page, changed(changed(SCORING, 'dice[5] >', 'dice[5] >='), 'len(cells)', 'len(cells) + 1'), 'wrong');
  expect(await rules(page)).toEqual(['move right', 'roll right', 'turn unseen', 'score wrong']);
});

test('a known mistake is shrunk, loaded and named, and Undo brings the input and its output back', async ({ page }) => {
  await openInput(page, ROLLS);
  await page.getByTestId('my-output').fill('pasted');
  const verdict = await judge(page, changed(ROLLING, 'n, m, x, y', 'n, m, y, x'), 'wrong');
  await expect(verdict).toHaveAttribute('data-mistakes', 'xy-swapped');
  await expect(verdict).toContainText('x and y swapped');
  const [rows, columns, , , commands] = (await page.getByTestId('input').inputValue()).split(/\s/).map(Number);
  expect([rows * columns <= 4, commands]).toEqual([true, 1]);
  await expect(page.getByTestId('diagnosis')).toHaveAttribute('data-mistakes', 'xy-swapped');

  await page.getByTestId('undo').click();
  await expect(page.getByTestId('input')).toHaveValue(ROLLS);
  await expect(page.getByTestId('my-output')).toHaveValue('pasted');
});

test('zeros from another fault are not taken for a die that slides', async ({ page }) => {
  await openInput(page, ROLLS);
  const clearsFirst = changed(ROLLING, 'bottom, board[x][y] = board[x][y], 0', 'board[x][y] = 0; bottom = board[x][y]');
  await expect(await judge(page, clearsFirst, 'wrong')).toHaveAttribute('data-mistakes', '');
});

test('a program for another problem is moved there, passes, and is offered the next', async ({ page }) => {
  await openInput(page, TOWER);
  await judge(page, ROLLING.replaceAll('    ', '\u00a0 \u00a0\u00a0'), 'error');
  await button(page, 'Check it as problem 14499').click();
  await expect(page.getByTestId('verdict')).toContainText(/31 of 31.*That covers/);
  expect(await rules(page)).toEqual(['move right', 'roll right', 'copy right', 'print right']);
  await page.getByRole('button', { name: 'Next problem: 23288' }).click();
  await expect(page.getByTestId('problem-23288')).toHaveAttribute('aria-current', 'page');
});

test('the Codetree edition has its own test set', async ({ page }) => {
  await openInput(page, WALK);
  await page.getByLabel('Codetree edition').check();
  const square = changed(SCORING, 'n, m, k = map(int, input().split())', 'n, k = map(int, input().split())\nm = n');
  await expect(await judge(page, square, 'wrong')).toHaveAttribute('data-mistakes', 'mirrored-die');
});

test('programs run as learners leave them, and each run starts clean', async ({ page }) => {
  await openInput(page, TOWER);
  const dirties = `import builtins, math\nassert not hasattr(math, "mark") and "seen" not in globals()\nmath.mark = seen = 1
print(solve(sys.stdin.read()))\nbuiltins.print = None\nsys.stdout.close()`;
  for (const ending of [
    'print(solve(open(0).read()))\nexit()\nprint("not reached")',
    'if __name__ == "__main__":\n    sys.stdout.buffer.write(b"%d\\n" % solve(sys.stdin.buffer.read()))\n    sys.exit(0)',
    'input = sys.stdin.readline\nn = int(input())\nout = open(1, "w")\nout.write(str(solve("0 " + "".join(input() for _ in range(n)))))',
    'import io, os, threading\nthreading.stack_size(1 << 26)\ntext = io.BytesIO(os.read(0, os.fstat(0).st_size)).read()\nthreading.Thread(target=lambda: print(solve(text))).start()',
    dirties,
    `${dirties}\n`,
    'import os, resource\nresource.setrlimit(resource.RLIMIT_STACK, (-1, -1))\nprint(solve(open("/dev/stdin").read()))\nos._exit(0)',
  ]) {
    await expect(await judge(page, `${DEEP}\n${ending}`, 'passed', 'run-input')).not.toContainText('remove it');
  }
  const fromFile = `from pathlib import Path\n${DEEP}print(solve(Path("res/input_2116").read_text()))`;
  await expect(await judge(page, fromFile, 'passed')).toContainText('Line 13 opens a file');
});

test('a syntax error shows its line and leaves the input alone, and a crash shows what was printed', async ({
  page,
}) => {
  await openInput(page, TOWER);
  await expect(await judge(page, 'x = 1\nif x\n', 'error')).toContainText(/Compile error.*cannot read line 2/);
  await expect(page.locator('.code-editor .faulty')).toHaveText('if x');
  await expect(page.getByTestId('input')).toHaveValue(TOWER);

  const late = `${STACKING}import sys\nprint("last words", file=sys.stderr)\nraise SystemExit(1)`;
  await expect(await judge(page, late, 'error', 'run-input')).toContainText(/printed the right answer.*last words/s);
  await expect(page.getByTestId('my-output')).toHaveValue('35\n');
  await expect(page.getByTestId('diagnosis')).toHaveAttribute('data-match', 'false');
  await expect(page.getByTestId('first-wrong')).toBeHidden();
});

test('Run on this input gives the program the case alone, and leaves the text as it is', async ({ page }) => {
  const pasted = `예제 입력 1\n${WALK}`;
  await openInput(page, pasted);
  await expect(await judge(page, SCORING, 'passed', 'run-input')).toContainText('Right on this input');
  await expect(page.getByTestId('my-output')).toHaveValue('112\n');
  await judge(page, changed(SCORING, '    total +=', '    assert _ < 4\n    total +='), 'error', 'run-input');
  await expect(page.getByTestId('first-wrong')).toHaveAttribute('data-step', '5');
  await expect(page.getByTestId('own-run')).toContainText('After step 4.');
  await expect(page.getByTestId('input')).toHaveValue(pasted);
});

test('the browser’s own limit on recursion is not blamed on the program, and the command is offered', async ({
  page,
}) => {
  await openInput(page, `2000\n${'1 2 3 4 5 6\n'.repeat(2000)}`);
  const cached = `import sys, functools\nsys.setrecursionlimit(10 ** 6)
@functools.lru_cache(None)\ndef count(n): return n and count(n - 1) + 1\ncount(10 ** 5)\n${STACKING}`;
  await page.getByTestId('code').fill(cached);
  await page.getByTestId('run-input').click();
  await expect(page.locator('.result')).toContainText(/The limit is the browser’s.*node dice-check\.mjs main\.py/);
  await expect(page.getByTestId('verdict')).toBeHidden();
});

test('a fix names its line, is shown on asking, and is made and taken back with one press each', async ({ page }) => {
  await openInput(page, WALK);
  const source = changed(SCORING, 'total +=', 'total -=');
  const line = source.split('\n').findIndex((text) => text.includes('total -=')) + 1;
  await judge(page, source, 'wrong');
  await expect(page.getByTestId('fix')).toHaveAttribute('data-lines', `${line}`, { timeout: 90_000 });
  await expect(page.locator('.code-editor .faulty')).toContainText('total -=');
  await expect(page.locator('ins')).toBeHidden();
  await page.getByTestId('show-fix').click();
  await expect(page.locator('ins')).toContainText('total +=');
  await expect(page.getByTestId('own-run')).toContainText('With the change');
  await page.getByTestId('apply-fix').click();
  await expect(page.getByTestId('verdict')).toHaveAttribute('data-verdict', 'passed', { timeout: 90_000 });
  await expect(page.getByTestId('code')).toHaveValue(SCORING);
  await button(page, 'Bring back the earlier code').click();
  await expect(page.getByTestId('code')).toHaveValue(source);

  await judge(page, 'print(len(input()))', 'wrong');
  await page.getByTestId('code').fill('print(1)');
  await expect(page.getByTestId('fix')).toBeHidden();
});

test('an endless recursion is the program’s crash, on its line', async ({ page }) => {
  await openInput(page, WALK);
  const source = readFileSync(inProject('checker/tests/wrong/23288-endless-recursion.py'), 'utf8');
  await expect(await judge(page, source, 'error')).toContainText('crashed on line 11');
});

test('an endless loop and a flood are stopped, Stop works, and the page lives on', async ({ page }) => {
  await openInput(page, WALK);
  await expect(await judge(page, 'while True: pass', 'timeout')).toContainText('still running');
  await expect(await judge(page, 'while True: print("1" * 99)', 'timeout')).toContainText('more than 1 MB');
  expect(await page.locator('*').count()).toBeLessThan(2000);
  await page.getByTestId('code').fill('while True: pass');
  await page.getByTestId('run-code').click();
  await page.getByTestId('stop-code').press('Enter');
  await expect(page.getByText('Stopped.', { exact: true })).toBeVisible();
});
