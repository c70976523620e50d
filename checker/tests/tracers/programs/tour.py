count = int(input())
dice = [1, 2, 3, 4, 5, 6]
board = [[0] * 9 for _ in range(9)]
점수 = 0


class Die:
    def __init__(self, top, bottom):
        self.top = top
        self.bottom = bottom


def roll(faces):
    faces[0] += 10  # @parameter


def descend(depth):
    if depth > 0:
        descend(depth - 1)


def inside(row):
    return row >= 0 and row < 2  # @inside


def find():
    for index in range(6):
        if index == 1:
            return index
    return -1


die = Die(1, 6)
path = [7, 8]
turns = {"U": 1}
heading = "E"
row = board[1]
while count > 0:
    count -= 1
    if count == 1:
        continue
    roll(dice)
    die = Die(die.bottom, die.top + 1)  # @object
    row[2] += 1  # @alias
    board[8][8] += 1
    점수 += 5  # @korean
path.pop()  # @shrink
turns["U"] = 4  # @map
heading = "N"  # @word
descend(2)
find()
seen = [[False] * 3 for _ in range(3)]
cells = {(0, 1)}
for next in (1, 2):
    if not inside(next):  # @guard
        continue
    seen[next][0] = True  # @seen
    if next + 1 > 5 or heading == "S":  # @either
        heading = "W"  # @skipped
print(dice[0], die.top, 점수, flush=True)
while count == -1:
    점수 += 1
print(dice[-count])  # @crash
