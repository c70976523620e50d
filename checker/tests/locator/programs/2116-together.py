# All six towers grow as the dice are read.
tops = [1, 2, 3, 4, 5, 6]
sums = [0] * 6
for _ in range(int(input())):
    a, b, c, d, e, f = map(int, input().split())
    across = {a: f, f: a, b: d, d: b, c: e, e: c}
    for i in range(6):
        sums[i] += max({4, 5, 6} - {tops[i], across[tops[i]]})
        tops[i] = across[tops[i]]
print(max(sums))
