k = int(input())
a = [list(map(int, line.split())) for line in open("marsh.txt")]
n = len(a)
paths = [[0] * (n + 1) for _ in range(n + 1)]
best = [[0] * (n + 1) for _ in range(n + 1)]
paths[0][1] = 1
for i in range(1, n + 1):
    for j in range(1, n + 1):
        x = a[i - 1][j - 1]
        if x % k != 0:
            paths[i][j] = paths[i - 1][j] + paths[i][j - 1]
        if paths[i][j] > 0:
            best[i][j] = x + max(best[i - 1][j], best[i][j - 1])
if paths[n][n] > 0:
    print(paths[n][n])
    print(best[n][n])
