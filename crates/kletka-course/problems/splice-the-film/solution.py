n = int(input())
a = list(map(int, input().split()))
best = [[0] * n for i in range(n)]
for l in range(n - 1, -1, -1):
    total = a[l]
    for r in range(l + 1, n):
        total += a[r]
        best[l][r] = 10 ** 9
        for k in range(l, r):
            best[l][r] = min(best[l][r], best[l][k] + best[k + 1][r] + total)
print(best[0][n - 1])
