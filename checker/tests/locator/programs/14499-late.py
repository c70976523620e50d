n, m, x, y, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
dice = [0] * 6
OFFSETS = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}
SOURCES = {1: (3, 1, 0, 5, 4, 2), 2: (2, 1, 5, 0, 4, 3), 3: (4, 0, 2, 3, 5, 1), 4: (1, 5, 2, 3, 0, 4)}

for command in map(int, input().split()):
    down, right = OFFSETS[command]
    if not (0 <= x + down < n and 0 <= y + right < m):
        continue
    # The copy waits until the die leaves its cell.
    if board[x][y] == 0:
        board[x][y] = dice[5]
    else:
        dice[5] = board[x][y]
        board[x][y] = 0
    x, y = x + down, y + right
    dice = [dice[source] for source in SOURCES[command]]
    print(dice[0])
