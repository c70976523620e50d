import AxeBuilder from '@axe-core/playwright';
import { button, expect, goToStep, link, ROLLS, shareLink, TOWER, test, WALK } from './fixtures';
import { changed, judge, RECURSIVE, ROLLING, SCORING, STACKING } from './programs';

const DEEP = `import sys\nsys.setrecursionlimit(10 ** 6)${RECURSIVE}`;
const debugging = (input) => link(input, '&view=check');

test('Python loads only on a click, passes a right solution, and keeps code out of links', async ({ page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(debugging(ROLLS));
  const before = await shareLink(page);
  await page.keyboard.press('Escape');
  await page.getByTestId('code').fill(ROLLING);
  await page.reload();
  await expect(page.getByTestId('code')).toHaveValue(ROLLING);
  expect(await shareLink(page)).toBe(before);
  await page.keyboard.press('Escape');
  expect(requests.join()).not.toContain('/python/');

  const verdict = await judge(page, ROLLING.replaceAll('    ', '\u00a0 \u00a0\u00a0'), 'passed');
  await expect(verdict).toContainText('30 of 30');
  await expect(page.getByTestId('input')).toHaveValue(ROLLS);
});

test('programs run as learners leave them, and each case starts clean', async ({ page }) => {
  await page.goto(debugging(TOWER));
  for (const ending of [
    'print(solve(open(0).read()))\nexit()\nprint("not reached")',
    'if __name__ == "__main__":\n    sys.stdout.buffer.write(b"%d\\n" % solve(sys.stdin.buffer.read()))\n    sys.exit(0)',
    'input = sys.stdin.readline\nn = int(input())\nout = open(1, "w")\nout.write(str(solve("0 " + "".join(input() for _ in range(n)))))',
    'import io, os, threading\nthreading.stack_size(1 << 26)\ntext = io.BytesIO(os.read(0, os.fstat(0).st_size)).read()\nthreading.Thread(target=lambda: print(solve(text))).start()',
    'import builtins, math\nassert not hasattr(math, "mark") and "seen" not in globals()\nmath.mark = seen = 1\nprint(solve(sys.stdin.read()))\nbuiltins.print = None\nsys.stdout.close()',
    'import os, resource\nresource.setrlimit(resource.RLIMIT_STACK, (-1, -1))\nprint(solve(open("/dev/stdin").read()))\nos._exit(0)',
  ]) {
    await expect(await judge(page, `${DEEP}\n${ending}`, 'passed')).not.toContainText('remove it');
  }
  const verdict = await judge(page, `import sys\nsys.stdin = open('input.txt')\n${STACKING}`, 'passed');
  await expect(verdict).toContainText('Line 2 opens a file');
});

test('the browser’s own limit on recursion is not blamed on the program', async ({ page }) => {
  await page.goto(debugging(TOWER));
  const cached = `import sys, functools\nsys.setrecursionlimit(10 ** 6)
@functools.lru_cache(None)
def count(n): return n and count(n - 1) + 1
${changed(STACKING, 'range(n)', 'range(count(n))')}`;
  const verdict = await judge(page, cached, 'passed');
  await expect(verdict).toContainText('The limit is the browser’s');
  await expect(verdict).toContainText('skipped');
});

test('a known mistake is shrunk, loaded and named, and Undo brings the input and its output back', async ({ page }) => {
  await page.goto(debugging(ROLLS));
  await page.getByTestId('my-output').fill('pasted');
  const verdict = await judge(page, changed(ROLLING, 'n, m, x, y', 'n, m, y, x'), 'wrong');
  await expect(verdict).toHaveAttribute('data-mistakes', 'xy-swapped');
  await expect(verdict).toContainText('x and y swapped');
  await expect(verdict).not.toContainText('xy-swapped');
  await expect(verdict).toBeInViewport();
  const [rows, columns, , , commands] = (await page.getByTestId('input').inputValue()).split(/\s/).map(Number);
  expect([rows * columns <= 4, commands]).toEqual([true, 1]);
  await expect(page.getByTestId('diagnosis')).toHaveAttribute('data-mistakes', 'xy-swapped');

  await page.getByTestId('code').fill(ROLLING);
  await expect(verdict).toBeHidden();
  await expect(page.getByTestId('my-output')).toHaveValue('');
  await page.getByTestId('undo').click();
  await expect(page.getByTestId('input')).toHaveValue(ROLLS);
  await expect(page.getByTestId('my-output')).toHaveValue('pasted');
});

test('a bug that is not on the list gets its step, variable and line, and no name', async ({ page }) => {
  await page.goto(debugging(WALK));
  const verdict = await judge(page, changed(SCORING, 'dice[5] >', 'dice[5] >='), 'wrong');
  await expect(verdict).toHaveAttribute('data-mistakes', '');
  await expect(verdict).toContainText('none of the common mistakes');
  await expect(verdict).toContainText('x, y is the position');
  await expect(page.getByTestId('diagnosis')).toHaveAttribute('data-mistakes', '');
  const wrong = page.getByTestId('first-wrong');
  await expect(wrong).toHaveAttribute('data-variable', 'd');
  await expect(wrong).toHaveAttribute('data-line', '27');
  await expect(page.locator('.code-editor .faulty')).toHaveText('d = (d + 1) % 4');
  const step = Number(await wrong.getAttribute('data-step'));
  await expect(page.getByTestId('step')).toHaveValue(String(step));

  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  const marked = page.getByTestId('own-run').locator('.differs');
  await expect(marked).toHaveText(/^Heading/);
  await goToStep(page, step - 1);
  await expect(marked).toHaveCount(0);
  await button(page, `Go to step ${step}`).click();
  await expect(marked).toHaveCount(1);

  await page.getByTestId('input').fill(WALK);
  await expect(wrong).toBeHidden();
  await expect(page.getByTestId('own-run')).toBeHidden();
  await button(page, 'Show this case').click();
  await expect(wrong).toHaveAttribute('data-step', String(step));
});

test('in 2116 the wrong tower stands beside the right one', async ({ page }) => {
  await page.goto(debugging(TOWER));
  await judge(page, changed(STACKING, '{top, bottom}', '{top}'), 'wrong');
  await expect(page.getByTestId('first-wrong')).toHaveAttribute('data-tower', /^[1-6]$/);
  await expect(page.getByTestId('first-wrong')).toHaveAttribute('data-line', '8');
  const own = page.getByTestId('own-run').locator('.differs dd');
  expect(Number(await own.textContent())).toBeGreaterThan(Number(await page.getByTestId('total').textContent()));
});

test('the Codetree edition has its own test set', async ({ page }) => {
  await page.goto(debugging(WALK));
  await page.getByLabel('Codetree edition').check();
  const square = changed(SCORING, 'n, m, k = map(int, input().split())', 'n, k = map(int, input().split())\nm = n');
  await expect(await judge(page, square, 'wrong')).toHaveAttribute('data-mistakes', 'mirrored-die');
  await judge(page, changed(square, '[1, 2, 3, 4, 5, 6]', '[1, 5, 3, 4, 2, 6]'), 'passed');
});

test('a syntax error shows its line and leaves the input alone, and a crash is shrunk', async ({ page }) => {
  await page.goto(debugging(TOWER));
  await expect(await judge(page, 'x = 1\nif x\n', 'error')).toContainText('cannot read line 2');
  await expect(page.locator('.code-editor .faulty')).toHaveText('if x');
  await expect(page.getByTestId('input')).toHaveValue(TOWER);

  await expect(await judge(page, `${RECURSIVE}\nprint(solve(open(0).read()))`, 'error')).toContainText(
    'RecursionError',
  );
  expect(Number.parseInt(await page.getByTestId('input').inputValue(), 10)).toBeLessThan(10_000);
});

test('a crash in a step leaves the learner’s die where it last stood', async ({ page }) => {
  await page.goto(debugging(WALK));
  await judge(page, changed(SCORING, '    total +=', '    assert _ < 4\n    total +='), 'error', 'run-input');
  await expect(page.getByTestId('first-wrong')).toHaveAttribute('data-step', '5');
  await expect(page.getByTestId('own-run')).toContainText('After step 4.');
  await expect(page.getByTestId('own-run').locator('.differs, .marked')).toHaveCount(0);
});

test('what was printed before a crash is shown, with no tick', async ({ page }) => {
  await page.goto(debugging(TOWER));
  const verdict = await judge(page, `${STACKING}import sys\nprint("last words", file=sys.stderr)\n1 / 0`, 'error');
  await expect(verdict).toContainText('last words');
  await expect(page.getByTestId('my-output')).toHaveValue(/^\d+\n$/);
  await expect(page.getByTestId('diagnosis')).toHaveAttribute('data-match', 'false');
  await expect(page.locator('.debug-work')).not.toContainText('✓');
});

test('a silent program, a leading blank line and stray prints are each called what they are', async ({ page }) => {
  await page.goto(debugging(WALK));
  await expect(await judge(page, 'def main(): pass', 'wrong')).toContainText(/printed nothing.*never read its input/);
  await expect(await judge(page, `print()\n${SCORING}`, 'wrong')).toContainText('begins with a blank line');
  const chatty = changed(SCORING, 'print(total)', '    print("at", x, y, dice)\nprint(total)');
  await expect(await judge(page, chatty, 'wrong')).toContainText('Only the debug prints have to go');
});

test('Run on this input gives the program the case alone, and leaves the text as it is', async ({ page }) => {
  const pasted = `예제 입력 1\n${WALK}`;
  await page.goto(debugging(pasted));
  await expect(await judge(page, SCORING, 'passed', 'run-input')).toContainText('Right on this input');
  await expect(page.getByTestId('my-output')).toHaveValue(`${await page.getByTestId('answer').textContent()}\n`);
  await judge(page, changed(SCORING, 'total +=', 'total ='), 'wrong', 'run-input');
  await expect(page.getByTestId('first-wrong')).toHaveAttribute('data-step', '2');
  await expect(page.getByTestId('input')).toHaveValue(pasted);
});

test('an endless loop and a flood are stopped, Stop works, and the page lives on', async ({ page }) => {
  await page.goto(debugging(WALK));
  await expect(await judge(page, 'while True: pass', 'timeout')).toContainText('still running');
  await expect(await judge(page, 'while True: print("1" * 99)', 'timeout')).toContainText('more than 1 MB');
  await page.getByTestId('code').fill('while True: pass');
  await page.getByTestId('run-code').click();
  await page.getByTestId('stop-code').click();
  await expect(page.getByText('Stopped.')).toBeVisible();
  await judge(page, 'print("0\\n" * 500000)', 'wrong');
  expect(await page.locator('*').count()).toBeLessThan(2000);
});

test('each problem has its own code and verdict, also while a run is under way', async ({ page, context }) => {
  let release: (value?: unknown) => void;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await context.route('**/python_stdlib.zip', (route) => released.then(() => route.continue()));
  await page.goto(debugging(ROLLS));
  const wrong = changed(ROLLING, 'n, m, x, y', 'n, m, y, x');
  await page.getByTestId('code').fill(wrong);
  await page.getByTestId('run-code').click();
  await page.getByTestId('problem-2116').click();
  await page.getByTestId('code').pressSequentially('n = 1');
  release();
  await page.getByTestId('problem-14499').click();
  await expect(page.getByTestId('verdict')).toBeVisible({ timeout: 90_000 });
  await expect(page.getByTestId('code')).toHaveValue(wrong);
  await page.getByTestId('problem-2116').click();
  await expect(page.getByTestId('code')).toHaveValue('n = 1');
  await expect(page.getByTestId('verdict')).toBeHidden();
});

test('a bad download is not kept, old versions go, and a retry works', async ({ page, context, baseURL }) => {
  await context.route('**/pyodide.asm.wasm', (route) => route.fulfill({ body: '<html>Blocked by your school' }));
  await page.goto(debugging(TOWER));
  const old = `${baseURL}python/0.1.0/pyodide.mjs`;
  await page.evaluate(async (address) => (await caches.open('python')).put(address, new Response('old')), old);
  const kept = () => page.evaluate(async () => (await (await caches.open('python')).keys()).map(({ url }) => url));
  await page.getByTestId('code').fill(STACKING);
  await page.getByTestId('run-code').click();
  await expect(page.getByText('Python could not be loaded')).toBeVisible();
  expect((await kept()).join()).not.toMatch(/asm\.wasm|0\.1\.0/);

  await context.unrouteAll();
  await button(page, 'Try again').click();
  await expect(page.getByTestId('verdict')).toHaveAttribute('data-verdict', 'passed', { timeout: 90_000 });
  const files = await kept();
  expect(files).toHaveLength(5);
  const licence = await page.request.get(new URL('LICENSE.txt', files[0]).href);
  expect(await licence.text()).toContain('Mozilla Public License');
});
