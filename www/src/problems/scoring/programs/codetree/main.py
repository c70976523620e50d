n, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
