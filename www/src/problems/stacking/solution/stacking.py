OPPOSITE = [5, 3, 4, 1, 2, 0]  # @hint:opposite

n = int(input())  # @read
dice = [list(map(int, input().split())) for _ in range(n)]  # @read

best = 0  # @noBest @hint:best
for first in range(1, 7):  # @beginTower @hint:best
    top = first  # @beginTower @hint:tower @hint:best
    total = 0  # @beginTower @hint:best
    for die in dice:  # @nextDie @hint:tower
        bottom = top  # @tip @hint:tower
        i = die.index(bottom)  # @tip @hint:opposite @hint:tower
        top = die[OPPOSITE[i]]  # @tip @hint:opposite @hint:tower

        side = max(v for v in die if v not in (bottom, top))  # @side @hint:side
        total += side  # @add @hint:side
    best = max(best, total)  # @keepBest @hint:best
print(best)  # @print
