n, m = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
greatest = [max(column) for column in zip(*a)]
for i in range(n):
    least = min(a[i])
    for j in range(m):
        if least == a[i][j] == greatest[j]:
            print(i + 1, j + 1)
