n, t = map(int, input().split())
a = [[0] * (n + 2)] + [[0, *map(int, input().split()), 0] for _ in range(n)] + [[0] * (n + 2)]
for step in range(t):
    b = a.copy()
    for i in range(1, n + 1):
        for j in range(1, n + 1):
            alive = sum(sum(row[j - 1 : j + 2]) for row in a[i - 1 : i + 2]) - a[i][j]
            b[i][j] = int(alive == 3 or (alive == 2 and a[i][j] == 1))
    a = b
for row in a[1:-1]:
    print(*row[1:-1])
