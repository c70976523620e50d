class Die:
    def __init__(self, a, b, c, d, e, f):
        self.faces = [a, b, c, e, d, f]

    def side(self, place):
        return max(self.faces[other] for other in range(6) if other not in (place, 5 - place))


dice = [Die(*map(int, input().split())) for _ in range(int(input()))]
best = 0
for first in range(6):
    top = dice[0].faces[5 - first]
    total = dice[0].side(first)
    for index in range(1, len(dice)):
        place = dice[index].faces.index(top)
        top = dice[index].faces[5 - place]
        total += dice[index].side(place)
    best = max(best, total)
print(best)
