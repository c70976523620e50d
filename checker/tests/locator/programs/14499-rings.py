# Two rings that share top and bottom, mirrored east to west. x is the column, and a step is a function.
from collections import deque

height, width, y, x, _ = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(height)]
across, along = deque([0] * 4), deque([0] * 4)


def obey(command):
    global x, y
    down, right = [(0, 1), (0, -1), (-1, 0), (1, 0)][command - 1]
    if y + down not in range(height) or x + right not in range(width):
        return
    y += down
    x += right
    turned, other = (across, along) if right else (along, across)
    turned.rotate(down - right)
    if grid[y][x]:
        turned[2], grid[y][x] = grid[y][x], 0
    else:
        grid[y][x] = turned[2]
    other[0], other[2] = turned[0], turned[2]
    print(turned[0])


for command in map(int, input().split()): obey(command)  # noqa: E701 # fmt: skip
