# Five faces lie open around the bottom, and the top is kept apart.
n, m, x, y, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
net = [[0] * 3 for _ in range(3)]
top = 0
for command in map(int, input().split()):
    nx, ny = x + (command == 4) - (command == 3), y + (command == 1) - (command == 2)
    if not (0 <= nx < n and 0 <= ny < m):
        continue
    x, y = nx, ny
    if command == 1:
        top, net[1][0], net[1][1], net[1][2] = net[1][0], net[1][1], net[1][2], top
    elif command == 2:
        top, net[1][2], net[1][1], net[1][0] = net[1][2], net[1][1], net[1][0], top
    elif command == 3:
        top, net[2][1], net[1][1], net[0][1] = net[2][1], net[1][1], net[0][1], top
    else:
        top, net[0][1], net[1][1], net[2][1] = net[0][1], net[1][1], net[2][1], top
    if board[x][y] == 0:
        board[x][y] = net[1][1]
    else:
        net[1][1], board[x][y] = board[x][y], 0
    print(top)
