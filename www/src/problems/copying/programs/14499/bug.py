n, m, x, y, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
top = bottom = north = south = east = west = 0

for d in map(int, input().split()):
    nx = x + [0, 0, 0, -1, 1][d]
    ny = y + [0, 1, -1, 0, 0][d]
    if not (0 <= nx < n and 0 <= ny < m):
        continue
    x, y = nx, ny

    if d == 1:
        top, east, bottom, west = west, top, east, bottom
    elif d == 2:
        top, west, bottom, east = east, top, west, bottom
    elif d == 3:
        top, north, bottom, south = south, top, north, bottom
    else:
        top, south, bottom, north = north, top, bottom, south

    if board[x][y] == 0:
        board[x][y] = bottom
    else:
        bottom, board[x][y] = board[x][y], 0
    print(top)
