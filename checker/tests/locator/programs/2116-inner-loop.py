ACROSS = [5, 3, 4, 1, 2, 0]
standing = [[first] for first in range(1, 7)]
sums = [0] * 6
for _ in range(int(input())):
    die = list(map(int, input().split()))
    for tower in range(6):
        bottom = standing[tower][-1]
        standing[tower].append(die[ACROSS[die.index(bottom)]])
        sums[tower] += max({4, 5, 6} - set(standing[tower][-2:]))
print(max(sums))
