n = int(input())
dice = [list(map(int, input().split())) for _ in range(n)]
