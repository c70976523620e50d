from collections import deque

BOTTOM = 5
EAST, SOUTH, WEST, NORTH = 0, 1, 2, 3
DX = [0, 1, 0, -1]
DY = [1, 0, -1, 0]


def roll(dice: list[int], d: int) -> list[int]:
    top, north, east, west, south, bottom = dice
    if d == EAST:
        return [west, north, top, bottom, south, east]
    if d == WEST:
        return [east, north, bottom, top, south, west]
    if d == NORTH:
        return [south, top, east, west, bottom, north]
    return [north, bottom, east, west, top, south]


def inside(x: int, y: int) -> bool:
    return 1 <= x <= n and 1 <= y <= m


def bfs(sx: int, sy: int, b: int) -> int:
    visited = [[False] * (m + 1) for _ in range(n + 1)]
    visited[sx][sy] = True
    q = deque([(sx, sy)])
    size = 0
    while q:
        cx, cy = q.popleft()
        size += 1
        for i in range(4):
            nx, ny = cx + DX[i], cy + DY[i]
            same = inside(nx, ny) and board[nx][ny] == b
            if same and not visited[nx][ny]:
                visited[nx][ny] = True
                q.append((nx, ny))
    return size


n, m, k = map(int, input().split())
board = [[0] * (m + 1)]
for _ in range(n):
    board.append([0, *map(int, input().split())])

dice = [1, 2, 3, 4, 5, 6]
x, y, d = 1, 1, EAST
total = 0
for _ in range(k):
    if not inside(x + DX[d], y + DY[d]):
        d = (d + 2) % 4
    x += DX[d]
    y += DY[d]
    dice = roll(dice, d)

    b = board[x][y]
    c = bfs(x, y, b)
    total += b * c

    if dice[BOTTOM] > b:
        d = (d + 1) % 4
    elif dice[BOTTOM] < b:
        d = (d + 3) % 4
print(total)
