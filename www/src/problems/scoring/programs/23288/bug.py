n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
WAYS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
ROLLS = [(3, 1, 0, 5, 4, 2), (1, 5, 2, 3, 0, 4), (2, 1, 5, 0, 4, 3), (4, 0, 2, 3, 5, 1)]


def region(r, c, b, seen):
    if not (0 <= r < n and 0 <= c < m) or board[r][c] != b or (r, c) in seen:
        return 0
    seen.add((r, c))
    size = 1
    for dr, dc in WAYS:
        size += region(r + dr, c + dc, b, seen)
    return size


dice = [1, 2, 3, 4, 5, 6]
x = y = d = total = 0
for _ in range(k):
    if not (0 <= x + WAYS[d][0] < n and 0 <= y + WAYS[d][1] < m):
        d = (d + 2) % 4
    x, y = x + WAYS[d][0], y + WAYS[d][1]
    dice = [dice[i] for i in ROLLS[d]]
    total += board[x][y] * region(x, y, board[x][y], set())
    if dice[5] >= board[x][y]:
        d = (d + 1) % 4
    elif dice[5] < board[x][y]:
        d = (d - 1) % 4
print(total)
