# The faces stay still, and three indexes turn. Opposite indexes add up to 7.
rows, columns, r, c, _ = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(rows)]
faces = [0] * 7
top, north, east = 1, 2, 3
for command in input().split():
    down, right = {"1": (0, 1), "2": (0, -1), "3": (-1, 0), "4": (1, 0)}[command]
    if r + down in range(rows) and c + right in range(columns):
        r += down
        c += right
        if right > 0:
            top, east = 7 - east, top
        elif right < 0:
            top, east = east, 7 - top
        elif down < 0:
            top, north = 7 - north, top
        else:
            top, north = north, 7 - top
        if grid[r][c]:
            faces[7 - top] = grid[r][c]
            grid[r][c] = 0
        else:
            grid[r][c] = faces[7 - top]
        print(faces[top])
