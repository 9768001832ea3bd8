n = int(input())
a = [list(map(int, input().split())) for _ in range(n)]
b = [[0] * n] * n
for i in range(n):
    for j in range(n):
        b[j][n - 1 - i] = a[i][j]
for row in b:
    print(*row)
