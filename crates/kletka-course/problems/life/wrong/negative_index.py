n, t = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]


def lives(i, j):
    alive = sum(a[r][c] for r in range(i - 1, min(i + 2, n)) for c in range(j - 1, min(j + 2, n))) - a[i][j]
    return alive == 3 or (alive == 2 and a[i][j] == 1)


for step in range(t):
    a = [[int(lives(i, j)) for j in range(n)] for i in range(n)]
for row in a:
    print(*row)
