OPPOSITE = [5, 3, 4, 1, 2, 0]
n = int(input())
dice = [list(map(int, input().split())) for _ in range(n)]
best = 0
for first in range(1, 7):
    bottom = first
    total = 0
    for die in dice:
        top = die[OPPOSITE[die.index(bottom)]]
        total += max({4, 5, 6} - {top, bottom})
        bottom = top
    best = max(best, total)
print(best)
