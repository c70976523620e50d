# Each die is stored as A F B D C E, so opposite places differ in their last bit. A recursion climbs the tower.
count = int(input())
dice = [[a, f, b, d, c, e] for a, b, c, d, e, f in (map(int, input().split()) for _ in range(count))]


def climb(level, under, total):
    total += max(face for place, face in enumerate(dice[level]) if place // 2 != under // 2)
    if level + 1 == count:
        return total
    return climb(level + 1, dice[level + 1].index(dice[level][under ^ 1]), total)


print(max(climb(0, first, 0) for first in range(6)))
