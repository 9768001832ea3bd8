n, m = map(int, input().split())
a = []
for i in range(n):
    a.append(list(map(int, input().split())))

total = 0
for i in range(n):
    for j in range(m):
        total += a[i][j]
print(total)
