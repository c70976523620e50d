TOP, BOTTOM = 0, 5
EAST, WEST, NORTH, SOUTH = 1, 2, 3, 4
DX = [0, 0, 0, -1, 1]
DY = [0, 1, -1, 0, 0]


def roll(dice: list[int], d: int) -> list[int]:
    top, north, east, west, south, bottom = dice
    if d == EAST:
        return [west, north, top, bottom, south, east]
    if d == WEST:
        return [east, north, bottom, top, south, west]
    if d == NORTH:
        return [south, top, east, west, bottom, north]
    return [north, bottom, east, west, top, south]


n, m, x, y, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
commands = list(map(int, input().split()))

dice = [0] * 6
for d in commands:
    nx, ny = x + DX[d], y + DY[d]
    if not (0 <= nx < n and 0 <= ny < m):
        continue
    x, y = nx, ny
    dice = roll(dice, d)

    if board[x][y] == 0:
        board[x][y] = dice[BOTTOM]
    else:
        dice[BOTTOM] = board[x][y]
        board[x][y] = 0
    print(dice[TOP])
