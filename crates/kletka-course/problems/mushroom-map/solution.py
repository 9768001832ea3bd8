n, m, q = map(int, input().split())
p = [[0] * (m + 1) for i in range(n + 1)]
for i in range(n):
    row = list(map(int, input().split()))
    for j in range(m):
        p[i + 1][j + 1] = p[i][j + 1] + p[i + 1][j] - p[i][j] + row[j]
for i in range(q):
    r1, c1, r2, c2 = map(int, input().split())
    print(p[r2][c2] - p[r1 - 1][c2] - p[r2][c1 - 1] + p[r1 - 1][c1 - 1])
