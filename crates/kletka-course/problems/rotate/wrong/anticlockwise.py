n = int(input())
a = [list(map(int, input().split())) for _ in range(n)]
for j in range(n - 1, -1, -1):
    print(*[a[i][j] for i in range(n)])
