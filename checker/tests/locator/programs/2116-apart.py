# The first die has its own lines: its place is its top's, and its side is added after the loop.
n = int(input())
dice = [list(map(int, input().split())) for _ in range(n)]


def across(place):
    other = [5, 3, 4, 1, 2, 0][place]
    return other


best = 0
for start in range(6):
    top = dice[0][start]
    bottom = dice[0][across(start)]
    lowest = max({4, 5, 6} - {bottom, top})
    rest = 0
    for level in range(1, n):
        place = dice[level].index(top)
        bottom = dice[level][place]
        top = dice[level][across(place)]
        rest += max({4, 5, 6} - {bottom, top})
    best = max(best, lowest + rest)
print(best)
