# Three faces, a vector for the heading, and a recursion for the steps.
import sys

sys.setrecursionlimit(5000)
n, moves = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]


def score(row, column):
    found = [(row, column)]
    for r, c in found:
        for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if min(near) >= 0 and max(near) < n and near not in found and grid[near[0]][near[1]] == grid[r][c]:
                found.append(near)
    return len(found) * grid[row][column]


def walk(left, r, c, dr, dc, up, front, right, total):
    if left == 0:
        return total
    if not (0 <= r + dr < n and 0 <= c + dc < n):
        dr, dc = -dr, -dc
    r, c = r + dr, c + dc
    if dc:
        up, right = (7 - right, up) if dc > 0 else (right, 7 - up)
    else:
        up, front = (7 - front, up) if dr > 0 else (front, 7 - up)
    if 7 - up > grid[r][c]:
        dr, dc = dc, -dr
    elif 7 - up < grid[r][c]:
        dr, dc = -dc, dr
    return walk(left - 1, r, c, dr, dc, up, front, right, total + score(r, c))


print(walk(moves, 0, 0, 0, 1, 1, 2, 3, 0))
