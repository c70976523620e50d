# One ring stays still, and `top` moves round it. The locator does not follow this form.
n, m, x, y, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
along, across = [0] * 4, [0] * 3
top = west = 0
for command in map(int, input().split()):
    down, right = [(0, 1), (0, -1), (-1, 0), (1, 0)][command - 1]
    if not (0 <= x + down < n and 0 <= y + right < m):
        continue
    x, y = x + down, y + right
    top = (top + down) % 4
    bottom = (top + 2) % 4
    if right:
        behind, ahead = west + 1 - right, west + 1 + right
        along[top], across[ahead], along[bottom], across[behind] = (
            across[behind],
            along[top],
            across[ahead],
            along[bottom],
        )
    if board[x][y]:
        along[bottom], board[x][y] = board[x][y], 0
    else:
        board[x][y] = along[bottom]
    across[west + 1] = along[bottom]
    print(along[top])
