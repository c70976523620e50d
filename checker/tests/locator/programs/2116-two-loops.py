n = int(input())
dice = [list(map(int, input().split())) for _ in range(n)]
across = [5, 3, 4, 1, 2, 0]


def tower_on(bottom):
    return [(bottom, bottom := die[across[die.index(bottom)]]) for die in dice]


best = 0
for first in range(1, 7):
    total = 0
    for ends in tower_on(first):
        total += max({4, 5, 6} - set(ends))
    best = max(best, total)
print(best)
