// Right Python solutions for the specs to break, and a way to run one in the page.
import { expect } from './fixtures';

export const ROLLING = `n, m, x, y, k = map(int, input().split())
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

export const SCORING = `n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
WAYS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
ROLLS = [(3, 1, 0, 5, 4, 2), (1, 5, 2, 3, 0, 4), (2, 1, 5, 0, 4, 3), (4, 0, 2, 3, 5, 1)]

def region(row, column):
    cells = [(row, column)]
    for r, c in cells:
        for dr, dc in WAYS:
            if 0 <= r + dr < n and 0 <= c + dc < m and (r + dr, c + dc) not in cells:
                if board[r + dr][c + dc] == board[row][column]:
                    cells.append((r + dr, c + dc))
    return len(cells)

sizes = {}
dice = [1, 2, 3, 4, 5, 6]
x = y = d = total = 0
for _ in range(k):
    if not (0 <= x + WAYS[d][0] < n and 0 <= y + WAYS[d][1] < m):
        d = (d + 2) % 4
    x, y = x + WAYS[d][0], y + WAYS[d][1]
    dice = [dice[i] for i in ROLLS[d]]
    if (x, y) not in sizes:
        sizes[x, y] = region(x, y)
    total += board[x][y] * sizes[x, y]
    if dice[5] > board[x][y]:
        d = (d + 1) % 4
    elif dice[5] < board[x][y]:
        d = (d - 1) % 4
print(total)
`;

export const STACKING = `n = int(input())
dice = [list(map(int, input().split())) for _ in range(n)]
best = 0
for first in range(1, 7):
    bottom, total = first, 0
    for die in dice:
        top = die[[5, 3, 4, 1, 2, 0][die.index(bottom)]]
        total += max({3, 4, 5, 6} - {top, bottom})
        bottom = top
    best = max(best, total)
print(best)
`;

/** Defines `solve(text)`, and neither reads nor prints. */
export const RECURSIVE = `
def climb(dice, level, bottom):
    if level == len(dice): return 0
    top = dice[level][[5, 3, 4, 1, 2, 0][dice[level].index(bottom)]]
    return max({4, 5, 6} - {top, bottom}) + climb(dice, level + 1, top)

def solve(text):
    numbers = list(map(int, text.split()))[1:]
    dice = [numbers[i:i + 6] for i in range(0, len(numbers), 6)]
    return max(climb(dice, 0, bottom) for bottom in range(1, 7))
`;

export function changed(source, from, to) {
  expect(source).toContain(from);
  return source.replace(from, to);
}

export async function judge(page, code, verdict, button = 'run-code') {
  await page.getByTestId('code').fill(code);
  await page.getByTestId(button).click();
  await expect(page.getByTestId('verdict')).toHaveAttribute('data-verdict', verdict, { timeout: 90_000 });
  return page.getByTestId('verdict');
}

/** Takes the limit off the search for a fix, which a busy machine might not meet. */
export const withoutHurry = (page) =>
  page.evaluate(() => {
    AbortSignal.timeout = () => new AbortController().signal;
  });
