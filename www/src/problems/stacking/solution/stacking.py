OPPOSITE = [5, 3, 4, 1, 2, 0]

n = int(input())
dice = [list(map(int, input().split())) for _ in range(n)]

best = 0
for first in range(1, 7):
    top = first
    total = 0
    for die in dice:
        bottom = top
        i = die.index(bottom)
        top = die[OPPOSITE[i]]

        side = max(v for v in die if v not in (bottom, top))
        total += side
    best = max(best, total)
print(best)
