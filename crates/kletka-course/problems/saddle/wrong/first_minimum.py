n, m = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
found = False
for i in range(n):
    j = a[i].index(min(a[i]))
    if a[i][j] == max(row[j] for row in a):
        print(i + 1, j + 1)
        found = True
if not found:
    print(0)
