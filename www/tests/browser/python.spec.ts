import { button, expect, link, ROLLS, shareLink, TOWER, test, WALK } from './fixtures';

const ROLLING = `
n, m, x, y, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
top = bottom = north = south = east = west = 0
for command in map(int, input().split()):
    dx, dy = [(0, 1), (0, -1), (-1, 0), (1, 0)][command - 1]
    if not (0 <= x + dx < n and 0 <= y + dy < m):
        continue
    x, y = x + dx, y + dy
    if command == 1: top, east, bottom, west = west, top, east, bottom
    if command == 2: top, east, bottom, west = east, bottom, west, top
    if command == 3: top, north, bottom, south = south, top, north, bottom
    if command == 4: top, north, bottom, south = north, bottom, south, top
    if board[x][y]: bottom, board[x][y] = board[x][y], 0
    else: board[x][y] = bottom
    print(top)
`;

const STACKING = `
def climb(dice, level, bottom):
    if level == len(dice): return 0
    top = dice[level][[5, 3, 4, 1, 2, 0][dice[level].index(bottom)]]
    return max({4, 5, 6} - {top, bottom}) + climb(dice, level + 1, top)

def solve(text):
    numbers = list(map(int, text.split()))[1:]
    dice = [numbers[i:i + 6] for i in range(0, len(numbers), 6)]
    return max(climb(dice, 0, bottom) for bottom in range(1, 7))
`;
const DEEP = `import sys\nsys.setrecursionlimit(10 ** 6)${STACKING}`;

async function judge(page, code, verdict) {
  await page.getByTestId('code').fill(code);
  await page.getByTestId('run-code').click();
  await expect(page.getByTestId('verdict')).toHaveAttribute('data-verdict', verdict, { timeout: 60_000 });
  return page.getByTestId('verdict');
}

test('Python loads only on a click, passes a right solution, and keeps code out of links', async ({ page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(link(ROLLS, '&view=check'));
  const before = await shareLink(page);
  await page.keyboard.press('Escape');
  await page.getByTestId('code').fill(ROLLING);
  await page.reload();
  await expect(page.getByTestId('code')).toHaveValue(ROLLING);
  expect(await shareLink(page)).toBe(before);
  await page.keyboard.press('Escape');
  expect(requests.join()).not.toContain('python');

  await expect(await judge(page, ROLLING.replaceAll('    ', '\u00a0 \u00a0\u00a0'), 'passed')).toContainText(
    '30 of 30',
  );
  const licence = await page.request.get(await page.getByRole('link', { name: 'licence' }).getAttribute('href'));
  expect(await licence.text()).toContain('Mozilla Public License');
});

test('ordinary ways to read, write and end all work, and each case starts clean', async ({ page }) => {
  await page.goto(link(TOWER, '&view=check'));
  for (const ending of [
    'print(solve(open(0).read()))\nexit()\nprint("not reached")',
    'if __name__ == "__main__":\n    sys.stdout.buffer.write(b"%d\\n" % solve(sys.stdin.buffer.read()))\n    sys.exit(0)',
    'input = sys.stdin.readline\nn = int(input())\nout = open(1, "w")\nout.write(str(solve("0 " + "".join(input() for _ in range(n)))))',
    'import io, os, threading\nthreading.stack_size(1 << 26)\ntext = io.BytesIO(os.read(0, os.fstat(0).st_size)).read()\nthreading.Thread(target=lambda: print(solve(text))).start()',
    'import builtins, math\nassert not hasattr(math, "mark") and "seen" not in globals()\nmath.mark = seen = 1\nprint(solve(sys.stdin.read()))\nbuiltins.print = None\nsys.stdout.close()',
  ]) {
    await judge(page, `${DEEP}\n${ending}`, 'passed');
  }
});

test('a swapped x and y is shrunk, loaded, diagnosed and can be undone', async ({ page }) => {
  await page.goto(link(ROLLS, '&view=check'));
  await page.getByTestId('my-output').fill('pasted');
  await expect(await judge(page, ROLLING.replace('n, m, x, y', 'n, m, y, x'), 'wrong')).toContainText(
    'behaves as: x and y swapped.',
  );
  const [rows, columns, , , commands] = (await page.getByTestId('input').inputValue()).split(/\s/).map(Number);
  expect([rows * columns <= 4, commands]).toEqual([true, 1]);
  await expect(page.getByTestId('diagnosis')).toHaveAttribute('data-mistakes', /xy-swapped/);
  await expect(page.getByTestId('verdict')).toBeInViewport();

  await judge(page, ROLLING, 'passed');
  await expect(page.getByTestId('diagnosis')).not.toContainText('swapped');
  await button(page, 'Undo').click();
  await expect(page.getByTestId('input')).toHaveValue(ROLLS);
  await expect(page.getByTestId('my-output')).toHaveValue('pasted');
});

test('an exception shows its line, and its case is shrunk', async ({ page }) => {
  await page.goto(link(TOWER, '&view=check'));
  await expect(await judge(page, 'x = 1\nif x\n', 'error')).toContainText('Line 2 of your code');
  await expect(page.getByTestId('input')).toHaveValue(/^1\n/);
  const verdict = await judge(page, `${STACKING}\nprint(solve(open(0).read()))`, 'error');
  await expect(verdict).toContainText('RecursionError');
  await expect(verdict).toContainText('recursion-depth');
  expect(Number.parseInt(await page.getByTestId('input').inputValue(), 10)).toBeLessThan(1300);
});

test('an endless loop and a flood are stopped, Stop works, and the page lives on', async ({ page }) => {
  await page.goto(link(WALK, '&view=check'));
  await expect(await judge(page, 'while True: pass', 'timeout')).toContainText('still running');
  await expect(await judge(page, 'while True: print("1" * 99)', 'timeout')).toContainText('far too much');
  await page.getByTestId('code').fill('while True: pass');
  await page.getByTestId('run-code').click();
  await button(page, 'Stop').click();
  await expect(page.getByText('Stopped.')).toBeVisible();
  await judge(page, 'print(0)', 'wrong');
});
