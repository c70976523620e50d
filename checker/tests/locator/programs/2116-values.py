dice = [list(map(int, input().split())) for _ in range(int(input()))]
opposite = [5, 3, 4, 1, 2, 0]
best = 0
for first in range(1, 7):
    top = first
    total = 0
    for die in dice:
        bottom = top
        top = die[opposite[die.index(bottom)]]
        side = max(face for face in die if face not in (bottom, top))
        total += side
    best = max(best, total)
print(best)
