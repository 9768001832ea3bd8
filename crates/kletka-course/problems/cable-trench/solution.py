n, m = map(int, input().split())
a = [list(map(int, input().split())) for i in range(n)]
best = [[10 ** 9] * (m + 1) for i in range(n + 1)]
best[n][m - 1] = 0
for i in range(n - 1, -1, -1):
    for j in range(m - 1, -1, -1):
        best[i][j] = a[i][j] + min(best[i + 1][j], best[i][j + 1])
print(best[0][0])
route = ""
i = j = 0
for step in range(n + m - 2):
    if best[i + 1][j] <= best[i][j + 1]:
        route += "D"
        i += 1
    else:
        route += "R"
        j += 1
print(route)
