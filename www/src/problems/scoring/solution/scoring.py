from collections import deque

BOTTOM = 5
EAST, SOUTH, WEST, NORTH = 0, 1, 2, 3  # @hint:turn
DX = [0, 1, 0, -1]  # @hint:move
DY = [1, 0, -1, 0]  # @hint:move


def roll(dice: list[int], d: int) -> list[int]:  # @hint:roll
    top, north, east, west, south, bottom = dice  # @faces @hint:roll
    if d == EAST:  # @ifEast @hint:roll
        return [west, north, top, bottom, south, east]  # @east @hint:roll
    if d == WEST:  # @ifWest @hint:roll
        return [east, north, bottom, top, south, west]  # @west @hint:roll
    if d == NORTH:  # @ifNorth @hint:roll
        return [south, top, east, west, bottom, north]  # @north @hint:roll
    return [north, bottom, east, west, top, south]  # @south @hint:roll


def inside(x: int, y: int) -> bool:
    return 1 <= x <= n and 1 <= y <= m  # @inside


def bfs(sx: int, sy: int, b: int) -> int:  # @hint:score
    visited = [[False] * (m + 1) for _ in range(n + 1)]  # @beginSearch @hint:score
    visited[sx][sy] = True  # @beginSearch @hint:score
    q = deque([(sx, sy)])  # @beginSearch @hint:score
    size = 0  # @beginSearch @hint:score
    while q:  # @visit @hint:score
        cx, cy = q.popleft()  # @visit @hint:score
        size += 1  # @visit @hint:score
        for i in range(4):  # @visit @hint:score
            nx, ny = cx + DX[i], cy + DY[i]  # @visit @hint:score
            same = inside(nx, ny) and board[nx][ny] == b  # @visit @hint:score
            if same and not visited[nx][ny]:  # @visit @hint:score
                visited[nx][ny] = True  # @join @hint:score
                q.append((nx, ny))  # @join @hint:score
    return size  # @endSearch @hint:score


n, m, k = map(int, input().split())  # @read
board = [[0] * (m + 1)]  # @read
for _ in range(n):  # @read
    board.append([0, *map(int, input().split())])  # @read

dice = [1, 2, 3, 4, 5, 6]  # @start
x, y, d = 1, 1, EAST  # @start
total = 0  # @start
for _ in range(k):  # @lookAhead
    if not inside(x + DX[d], y + DY[d]):  # @lookAhead @hint:move
        d = (d + 2) % 4  # @reverse @hint:move
    x += DX[d]  # @roll @hint:move
    y += DY[d]  # @roll @hint:move
    dice = roll(dice, d)  # @roll @hint:roll

    b = board[x][y]  # @score @hint:score
    c = bfs(x, y, b)  # @score @hint:score
    total += b * c  # @score @hint:score

    if dice[BOTTOM] > b:  # @ifGreater @hint:turn
        d = (d + 1) % 4  # @clockwise @hint:turn
    elif dice[BOTTOM] < b:  # @ifLess @hint:turn
        d = (d + 3) % 4  # @anticlockwise @hint:turn
print(total)  # @print
