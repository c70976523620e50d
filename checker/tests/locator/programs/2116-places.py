# The first die is placed before the loop, and the top is known by its place.
n = int(input())
dice = [list(map(int, input().split())) for _ in range(n)]
PAIR = {0: 5, 1: 3, 2: 4, 3: 1, 4: 2, 5: 0}


def side(die, place):
    return max(die[other] for other in range(6) if other not in (place, PAIR[place]))


def tower(up):
    sides = [side(dice[0], up)]
    level = 1
    while level < n:
        up = PAIR[dice[level].index(dice[level - 1][up])]
        sides.append(side(dice[level], up))
        level += 1
    return sum(sides)


print(max(tower(up) for up in range(6)))
