# A dictionary of faces, a letter for the heading, a list of scores, and a round of its own for a bounce.
WAYS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
BACK = {"N": "S", "S": "N", "E": "W", "W": "E"}


def flood(cells, at, seen):
    seen.add(at)
    for down, right in WAYS.values():
        near = (at[0] + down, at[1] + right)
        if near not in seen and cells.get(near) == cells[at]:
            flood(cells, near, seen)
    return len(seen)


def solve():
    rows, _, moves = map(int, input().split())
    cells = {(r + 1, c + 1): int(word) for r in range(rows) for c, word in enumerate(input().split())}
    die = {"U": 1, "D": 6, "N": 2, "S": 5, "E": 3, "W": 4}
    at, way, scores = (1, 1), "E", []
    while True:
        ahead = (at[0] + WAYS[way][0], at[1] + WAYS[way][1])
        if ahead not in cells:
            way = BACK[way]
            continue
        at = ahead
        die["U"], die[way], die["D"], die[BACK[way]] = die[BACK[way]], die["U"], die[way], die["D"]
        scores.append(cells[at] * flood(cells, at, set()))
        if die["D"] != cells[at]:
            way = ("NESWN" if die["D"] > cells[at] else "NWSEN").split(way, 1)[1][0]
        if len(scores) == moves:
            return sum(scores)


print(solve())
