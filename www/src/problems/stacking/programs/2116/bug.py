n = int(input())
dice = [list(map(int, input().split())) for _ in range(n)]
OPPOSITE = [5, 3, 4, 1, 2, 0]

best = 0
for first in range(1, 7):
    top, total = first, 0
    for die in dice:
        bottom = top
        top = die[OPPOSITE[die.index(bottom)]]
        side = 6
        if side in (top, bottom):
            side -= 1
        total += side
    best = max(best, total)
print(best)
