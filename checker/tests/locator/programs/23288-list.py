from collections import deque

n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
dx, dy = [0, 1, 0, -1], [1, 0, -1, 0]


def rolled(dice, way):
    top, north, east, west, south, bottom = dice
    if way == 0:
        return [west, north, top, bottom, south, east]
    if way == 1:
        return [north, bottom, east, west, top, south]
    if way == 2:
        return [east, north, bottom, top, south, west]
    return [south, top, east, west, bottom, north]


def region(x, y):
    seen, queue = {(x, y)}, deque([(x, y)])
    while queue:
        r, c = queue.popleft()
        for way in range(4):
            near = (r + dx[way], c + dy[way])
            if 0 <= near[0] < n and 0 <= near[1] < m and near not in seen and board[near[0]][near[1]] == board[x][y]:
                seen.add(near)
                queue.append(near)
    return len(seen)


dice = [1, 2, 3, 4, 5, 6]
x = y = d = total = 0
for _ in range(k):
    if not (0 <= x + dx[d] < n and 0 <= y + dy[d] < m):
        d = (d + 2) % 4
    x, y = x + dx[d], y + dy[d]
    dice = rolled(dice, d)
    total += board[x][y] * region(x, y)
    if dice[5] > board[x][y]:
        d = (d + 1) % 4
    elif dice[5] < board[x][y]:
        d = (d - 1) % 4
print(total)
