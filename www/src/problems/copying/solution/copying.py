TOP, BOTTOM = 0, 5
EAST, WEST, NORTH, SOUTH = 1, 2, 3, 4
DX = [0, 0, 0, -1, 1]  # @hint:move
DY = [0, 1, -1, 0, 0]  # @hint:move


def roll(dice: list[int], d: int) -> list[int]:  # @hint:roll
    top, north, east, west, south, bottom = dice  # @faces @hint:roll
    if d == EAST:  # @ifEast @hint:roll
        return [west, north, top, bottom, south, east]  # @east @hint:roll
    if d == WEST:  # @ifWest @hint:roll
        return [east, north, bottom, top, south, west]  # @west @hint:roll
    if d == NORTH:  # @ifNorth @hint:roll
        return [south, top, east, west, bottom, north]  # @north @hint:roll
    return [north, bottom, east, west, top, south]  # @south @hint:roll


n, m, x, y, k = map(int, input().split())  # @read
board = [list(map(int, input().split())) for _ in range(n)]  # @read
commands = list(map(int, input().split()))  # @read

dice = [0] * 6  # @blankDie
for d in commands:  # @command
    nx, ny = x + DX[d], y + DY[d]  # @lookAhead @hint:move
    if not (0 <= nx < n and 0 <= ny < m):  # @lookAhead @hint:move @hint:print
        continue  # @skip @hint:print
    x, y = nx, ny  # @roll
    dice = roll(dice, d)  # @roll @hint:roll

    if board[x][y] == 0:  # @ifEmpty @hint:copy
        board[x][y] = dice[BOTTOM]  # @toCell @hint:copy
    else:  # @hint:copy
        dice[BOTTOM] = board[x][y]  # @toBottom @hint:copy
        board[x][y] = 0  # @toBottom @hint:copy
    print(dice[TOP])  # @print @hint:print
