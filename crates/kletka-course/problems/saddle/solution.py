n, m = map(int, input().split())
a = []
for i in range(n):
    a.append(list(map(int, input().split())))

row_min = [min(a[i]) for i in range(n)]
col_max = [max(a[i][j] for i in range(n)) for j in range(m)]

found = False
for i in range(n):
    for j in range(m):
        if a[i][j] == row_min[i] and a[i][j] == col_max[j]:
            print(i + 1, j + 1)
            found = True
if not found:
    print(0)
